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

    /**
     * Makes a row an entity's own, after it was set to a value that other entities have too: by a clone, a batch, a scene
     * or a requirement. A generator moves to another stream here. The result may depend only on the row and the key.
     */
    public void makeDistinct(int row, long entityKey) {}
}
