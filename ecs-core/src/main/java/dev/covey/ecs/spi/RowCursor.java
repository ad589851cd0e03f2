package dev.covey.ecs.spi;

/** A place among a query's rows. Only the library extends it. */
public abstract class RowCursor {
    /** Creates a cursor before the first row. */
    protected RowCursor() {}

    /** Returns whether there is another row, or throws if entities have moved. */
    public abstract boolean hasNext();

    /** Moves to the next row, and returns its number within {@link #rows}. */
    public abstract int next();

    /** Returns the table of the present row. */
    public abstract TableRows rows();
}
