package dev.covey.ecs.spi;

/**
 * A window on one row of a {@link Column}. It has no methods, so that it takes no name away from a record's fields.
 *
 * @param <T> the type that it shows
 */
public abstract class View<T> {
    int row;
    int epoch;

    /** Creates a view that {@link Column#aim} has yet to point at a row. */
    protected View() {}
}
