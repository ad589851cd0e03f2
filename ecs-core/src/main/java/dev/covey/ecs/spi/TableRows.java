package dev.covey.ecs.spi;

import dev.covey.ecs.error.WorldAccessException;
import org.jspecify.annotations.Nullable;

/** The rows of one table as one query sees them. Only the library extends it. */
public abstract class TableRows {
    /** Creates rows. */
    protected TableRows() {}

    /** Returns the column of a term. For an optional term that is absent, it is one that must not be read. */
    public abstract Column<?> column(int term);

    /** Returns the arrays behind that column. Whoever writes to them reports it to the column. */
    public abstract Object[] arrays(int term);

    /** Returns where a row's value is in the column of a sparse or optional term, or -1 if it has none. */
    public abstract int rowIn(int term, int row);

    /**
     * Returns where a row's value is for a term of another entity: a pair's source, a target or an ancestor. The low half is its row in
     * {@link #columnAt}, or -1 if there is none.
     */
    public abstract long placeOf(int term, int row);

    /** Returns the column at a term's place. If there is no value, it is one that must not be read. */
    public abstract Column<?> columnAt(int term, long place);

    /** Returns the key of each row's entity, in an array that must stay as it is. */
    public abstract long[] entities();

    /** Returns the key of a row's entity. */
    public abstract long entity(int row);

    /**
     * Returns each row's entity as an object, so that a loop makes none. It is null where entities come and go too fast for that to pay, and
     * for a system that did not ask.
     */
    public abstract Object @Nullable [] handles();

    /** Returns a number that changes whenever rows may have moved. */
    public abstract int epoch();

    /** Throws if rows may have moved since {@link #epoch} gave this number. */
    public final void requireEpoch(int epoch) {
        if (epoch != epoch()) {
            throw new WorldAccessException(
                    "This query row is out of date: entities have moved since it was made. Keep the Entity and look it up again.");
        }
    }
}
