package dev.covey.ecs.spi;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.reflect.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Typed access to the arrays that hold one type in one table. The library owns and grows the arrays.
 *
 * @param <T> the type
 */
public abstract class Column<T> {
    // Odd, while a column's epoch is always even.
    private static final int RELEASED = -1;

    // Here and not in the host, because every access through a view reads them.
    int epoch;
    boolean watched = true;

    private final ColumnHost host;

    /** Creates a column for the library. */
    protected Column(ColumnHost host) {
        this.host = host;
    }

    /** Takes the current arrays, one for each of {@link DataType#columns}. */
    public abstract void bind(Object[] arrays);

    /** Returns a row's value, which later writes do not alter. */
    public abstract T get(int row);

    /** Does what {@link #get} does, for a caller that may write. Mutable objects in the value can be changed in place. */
    public T getForWriting(int row) {
        return get(row);
    }

    /** Stores a value, or throws and stores nothing. It does not report the write. */
    public abstract void set(int row, T value);

    /** Does {@link #set} for adjacent rows, with every {@code stride}th value of an array. */
    @SuppressWarnings("unchecked") // The library passes values of this type only.
    public void setAll(int firstRow, int count, Object[] values, int firstValue, int stride) {
        for (int i = 0; i < count; i++) {
            set(firstRow + i, (T) values[firstValue + i * stride]);
        }
    }

    /** Copies a row to this column or another of the same type. */
    public abstract void copyRow(int row, Column<T> target, int targetRow);

    /** Copies a row to another column of the same type, and fills its place with this column's last row. */
    public void moveRow(int row, int lastRow, Column<T> target, int targetRow) {
        copyRow(row, target, targetRow);
        copyRow(lastRow, this, row);
    }

    /** Points a view at a row, until this column's rows next change. */
    public final <V extends View<T>> V aim(V view, int row) {
        View<T> aimed = view;
        aimed.row$ = row;
        aimed.epoch = epoch;
        return view;
    }

    /** Makes any further use of a view an error. */
    public static void release(View<?> view) {
        // At six bytes of code this is inlined however seldom it has run, so that a loop's views can stay in registers.
        view.epoch = RELEASED;
    }

    /** Returns the row that a view points at, if it still holds the same entity. */
    public final int row(View<T> view) {
        if (view.epoch != epoch) {
            throw outOfDate(view);
        }
        return view.row$;
    }

    /** Returns whether writes must call {@link #markChanged}. Each setter asks for itself, so each is compiled for its own type. */
    public final boolean isWatched() {
        return watched;
    }

    /** Does what {@link #isWatched()} does, for a write through a view whose row still holds the same entity. */
    public final boolean isWatched(View<T> view) {
        if (view.epoch != epoch) {
            throw outOfDate(view);
        }
        return watched;
    }

    /** Reports a write to a row, before it happens. */
    public final void markChanged(int row) {
        host.markChanged(row);
    }

    /** Returns the stored form of a value that is about to go into an array of objects. */
    public final Object frozen(int array, int row, @Nullable Object value) {
        return host.frozen(array, row, value);
    }

    /** Returns a copy of a value that holds a mutable object. */
    public final Object copyOf(int array, int row) {
        return host.copyOf(array, row);
    }

    /** Returns a value that holds a mutable object, to be changed in place until the running system returns. */
    public final Object lend(int array, int row) {
        return host.lend(array, row);
    }

    /**
     * Changes one element of the collection in an array and reports the write, or throws and leaves the value as it was.
     *
     * @param validates whether the record's constructor has to see the result
     * @return false if a set had the element already, or there was nothing to remove
     */
    public final boolean edit(
            ElementEdit edit, int array, int row, @Nullable Object first, @Nullable Object second, boolean validates) {
        return host.edit(edit, array, row, first, second, validates);
    }

    /** Returns an entity's key, if it may be stored in this array. */
    public final long storable(int array, long entityKey) {
        return host.storable(array, entityKey);
    }

    /** Returns a field's value, if it is not null. */
    public final <F> F present(String path, @Nullable F value) {
        if (value == null) {
            throw host.nullField(path);
        }
        return value;
    }

    /** Throws unless a pair's new value names the target that it has. */
    public final void requireSameTarget(long target, @Nullable Entity given) {
        if (given == null || given.toBits() != target) {
            throw new InvalidDataException("Cannot change a pair's target from " + Entity.fromBits(target) + " to "
                    + given + " in place. Unlink it, and link the new one.");
        }
    }

    private static WorldAccessException outOfDate(View<?> view) {
        return new WorldAccessException(
                "This " + view.getClass().getSimpleName()
                        + " is out of date: its system has returned, entities have moved, or a restore or load has replaced them. Keep the Entity and look it up again.");
    }
}
