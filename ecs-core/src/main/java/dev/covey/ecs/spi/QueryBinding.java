package dev.covey.ecs.spi;

import java.util.Iterator;
import java.util.function.Consumer;

/**
 * The generated side of a query data interface.
 *
 * @param <D> the interface
 */
public abstract class QueryBinding<D> {
    private final QuerySpec spec;

    /** Creates the binding of an interface that asks for this. */
    protected QueryBinding(QuerySpec spec) {
        this.spec = spec;
    }

    /** Returns what the interface asks of an entity. */
    public final QuerySpec spec() {
        return spec;
    }

    /**
     * Returns a new {@code Query}. Each interface has its own class, so that the JIT knows the binding wherever a game
     * looks an entity up, and can keep the row off the heap.
     */
    public abstract Iterable<D> newQuery(QueryHost host);

    /** Returns one row. */
    public abstract D row(TableRows rows, int row);

    /** Returns a cursor's rows. Each interface has its own class, so that the JIT can keep a loop's rows off the heap. */
    public abstract Iterator<D> iterator(RowCursor cursor);

    /** Passes a range of rows to an action. Each interface has its own loop, so that the JIT can inline the action. */
    public abstract void forEach(TableRows rows, int from, int to, Consumer<? super D> action);
}
