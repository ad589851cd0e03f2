package dev.covey.ecs.spi;

/**
 * The column of a {@link Handwritten} type. {@link #get} returns a copy, and {@link #newView} a window.
 *
 * @param <T> the type
 */
public abstract class ViewColumn<T extends View<T>> extends Column<T> {
    /** Creates a column for the library. */
    protected ViewColumn(ColumnHost host) {
        super(host);
    }

    /** Returns a view that reads and writes this column once it is aimed. */
    public abstract T newView();
}
