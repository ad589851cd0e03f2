package dev.covey.ecs;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.spi.QueryBinding;
import dev.covey.ecs.spi.QueryHost;
import dev.covey.ecs.spi.TableRows;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The entities that match a {@link QueryData} interface. It stays current as the world changes. Rows come in a defined
 * order: tables by the stable names of their components, then rows. A row may be kept until the next structural change.
 * Only generated code extends this class.
 *
 * <pre>{@code
 * @GameSystem
 * static void heal(Query<Patient> patients) { // Patient is a @QueryData interface.
 *     patients.forEach(patient -> patient.health().points(100));
 * }
 * }</pre>
 *
 * @param <D> the interface of a row
 */
public abstract class Query<D> implements Iterable<D> {
    private final QueryHost host;

    /** Creates a query for the library. */
    protected Query(QueryHost host) {
        this.host = host;
    }

    /** Returns the library's side of the query, which a game has no use for. */
    public final QueryHost host() {
        return host;
    }

    // get, getOrNull and iterator must not be final. The JIT notes a receiver's class only at a virtual call, and it
    // needs the class to inline this method and keep the row off the heap.
    /** Returns what makes the rows. */
    protected abstract QueryBinding<D> binding();

    /**
     * Returns an entity's row.
     *
     * @throws DeadEntityException if the entity is dead
     * @throws MissingDataException if it does not match
     */
    public D get(Entity entity) {
        long location = host.locate(entity);
        TableRows rows = host.openAt(location);
        if (rows == null) {
            throw host.mismatch(entity);
        }
        return binding().row(rows, host.rowAt(location));
    }

    /** Returns an entity's row, or null if it is dead or does not match. */
    public @Nullable D getOrNull(Entity entity) {
        long location = host.locate(entity);
        TableRows rows = host.openAt(location);
        return rows == null ? null : binding().row(rows, host.rowAt(location));
    }

    /** Returns whether an entity is alive and matches. */
    public final boolean contains(Entity entity) {
        return host.contains(entity);
    }

    /**
     * Returns the only row.
     *
     * @throws MissingDataException unless there is exactly one
     */
    public final D single() {
        int count = count();
        if (count != 1) {
            throw new MissingDataException("Expected one entity to match " + host.name() + ", but count=" + count
                    + ". Check count() first, or loop over the query.");
        }
        return iterator().next();
    }

    /** Returns the number of rows. */
    public final int count() {
        return host.count();
    }

    /** Returns whether there are no rows. */
    public final boolean isEmpty() {
        return count() == 0;
    }

    /** Returns the matching entities as they are now, so that a loop over them may change the world. */
    public final List<Entity> entities() {
        return host.entities();
    }

    /** Returns the rows. After a structural change the iterator's next step throws. {@link #forEach} is faster. */
    @Override
    public Iterator<D> iterator() {
        return binding().iterator(host.cursor());
    }

    /** Returns the rows as a sequential stream. */
    public final Stream<D> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /** Passes each row to an action, at the speed of a loop over arrays. A direct structural change inside is refused. */
    @Override
    public final void forEach(Consumer<? super D> action) {
        host.forEach(binding(), action);
    }

    /** Does what {@link #forEach} does, in a given order. Rows that compare equal keep the query's order. */
    public final void forEachSorted(Comparator<? super D> order, Consumer<? super D> action) {
        host.locked(() -> stream().sorted(order).forEachOrdered(action));
    }

    /** Passes each unordered pair of different rows once, the earlier row first. Both may be written. */
    public final void forEachPair(BiConsumer<? super D, ? super D> action) {
        host.locked(() -> {
            List<D> rows = stream().toList();
            for (int first = 0; first < rows.size(); first++) {
                for (int second = first + 1; second < rows.size(); second++) {
                    action.accept(rows.get(first), rows.get(second));
                }
            }
        });
    }

    /**
     * Passes each row to an action, on all threads. The action may write its own row and read anything that no other
     * call writes. Commands, message writers and the world refuse to be used inside it.
     */
    public final void parallelForEach(Consumer<? super D> action) {
        host.parallelForEach(binding(), action);
    }

    /**
     * Maps the rows and combines the results, on all threads. The grouping depends on the tables alone, so the result
     * is the same on any number of threads even if {@code combine} is not associative, as adding floats is not.
     */
    public final <R> R reduce(R identity, Function<? super D, ? extends R> map, BinaryOperator<R> combine) {
        return host.reduce(binding(), identity, map, combine);
    }

    /** Does what {@link #reduce} does for a sum, without boxing. */
    public final double sum(ToDoubleFunction<? super D> term) {
        return host.sum(binding(), term);
    }
}
