package dev.covey.ecs.spi;

/** One call of a system's body: for a per-entity system, over some rows of one table. Only the library extends it. */
public abstract class SystemCall {
    /** Creates a call. */
    protected SystemCall() {}

    /** Returns the value for one of {@link SystemSpec#parameters}. */
    public abstract Object argument(int parameter);

    /** Returns the table that a per-entity system is to go through. */
    public abstract TableRows rows();

    /** Does what {@link TableRows#column} does for that table, by a shorter way. */
    public abstract Column<?> column(int term);

    /** Moves to the next run of adjacent rows that pass the filters, and returns false when there is none. */
    public abstract boolean nextRun();

    /** Returns the first row of the run. */
    public abstract int runStart();

    /** Returns the row after the last of the run. */
    public abstract int runEnd();

    /** Reports what the method threw and at which row, so that the error can name the entity. */
    public abstract void failedAt(int row, Throwable thrown);

    /** Reports what a run condition returned. */
    public abstract void answer(boolean result);
}
