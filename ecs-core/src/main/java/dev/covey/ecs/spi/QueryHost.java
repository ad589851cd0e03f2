package dev.covey.ecs.spi;

import dev.covey.ecs.Entity;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The library's side of a query, which does all that is the same for every interface. Only the library extends it. */
public abstract class QueryHost {
    /** Creates a host. */
    protected QueryHost() {}

    /** Passes each row to an action, and refuses direct structural changes meanwhile. */
    public abstract <D> void forEach(QueryBinding<D> binding, Consumer<? super D> action);

    /** Passes each row to an action, on all threads. */
    public abstract <D> void parallelForEach(QueryBinding<D> binding, Consumer<? super D> action);

    /** Maps and combines the rows, on all threads. */
    public abstract <D, R> R reduce(
            QueryBinding<D> binding, R identity, Function<? super D, ? extends R> map, BinaryOperator<R> combine);

    /** Adds a term for each row, on all threads. */
    public abstract <D> double sum(QueryBinding<D> binding, ToDoubleFunction<? super D> term);

    /** Runs a loop, and refuses direct structural changes meanwhile. */
    public abstract void locked(Runnable loop);

    /** Returns the number of rows. */
    public abstract int count();

    /** Returns the matching entities as they are now. */
    public abstract List<Entity> entities();

    /** Returns where an entity is, in a form that only the host can read. */
    public abstract long locate(Entity entity);

    /** Returns whether an entity is alive and matches. */
    public abstract boolean contains(Entity entity);

    /** Returns the table at a location, or null if the query leaves that entity out. */
    public abstract @Nullable TableRows openAt(long location);

    /** Returns the row at a location. */
    public abstract int rowAt(long location);

    /** Returns a cursor before the first row. */
    public abstract RowCursor cursor();

    /** Returns the error for an entity that is dead or does not match. */
    public abstract RuntimeException mismatch(Entity entity);

    /** Returns the simple name of the rows' interface. */
    public abstract String name();
}
