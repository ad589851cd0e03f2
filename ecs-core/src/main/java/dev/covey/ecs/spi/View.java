package dev.covey.ecs.spi;

/**
 * A window on one row of a {@link Column}. It has no methods, so that it takes no name away from a record's fields.
 *
 * @param <T> the type that it shows
 */
public abstract class View<T> {
    /**
     * The row that it shows, for generated loops. Until the JIT has compiled a loop, a call to move each view on would cost more than the
     * system's own. The {@code $} keeps it apart from a record's fields.
     */
    public int row$;

    int epoch;

    /** Creates a view that {@link Column#aim} has yet to point at a row. */
    protected View() {}

    /** Creates a view of a column's first row, until its rows next change. */
    protected View(Column<T> column) {
        epoch = column.epoch;
    }
}
