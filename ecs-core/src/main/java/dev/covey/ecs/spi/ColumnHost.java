package dev.covey.ecs.spi;

import org.jspecify.annotations.Nullable;

/** The library's side of a {@link Column}. Only the library extends it. */
public abstract class ColumnHost {
    /** Creates a host. */
    protected ColumnHost() {}

    /** Makes every view that is aimed at a column out of date. */
    protected static void expireViews(Column<?> column) {
        column.epoch += 2;
    }

    /** Says whether a column's writes have to be reported. */
    protected static void watch(Column<?> column, boolean watched) {
        column.watched = watched;
    }

    /** Says what an object is to call before each write, or with null that no world holds it. */
    protected static void track(TrackedResource resource, @Nullable Runnable report) {
        resource.report = report;
    }

    /** Returns a value in an array as one that the caller may change, with no effect on the world. */
    protected abstract Object copyOf(int array, int row);

    /** Returns a value in an array as one that the caller may change in place, which then counts as a write. */
    protected abstract Object lend(int array, int row);

    /** Reports a write that is about to happen. */
    protected abstract void markChanged(int row);

    /** Returns the stored form of a value that is about to go into an array. */
    protected abstract Object frozen(int array, int row, @Nullable Object value);

    /** Does what {@link Column#edit} says. */
    protected abstract boolean edit(
            ElementEdit edit, int array, int row, @Nullable Object first, @Nullable Object second, boolean validates);

    /** Returns the key, if it may be stored here. */
    protected abstract long storable(int array, long entityKey);

    /** Returns the error for a null in a field. */
    protected abstract RuntimeException nullField(String path);
}
