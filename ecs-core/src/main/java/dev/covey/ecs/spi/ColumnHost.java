package dev.covey.ecs.spi;

import org.jspecify.annotations.Nullable;

/** The library's side of a {@link Column}. Only the library extends it. */
public abstract class ColumnHost {
    /** Creates a host. */
    protected ColumnHost() {}

    /** Returns a number that changes whenever rows may have moved. */
    protected abstract int epoch();

    /** Returns whether a write has to be reported. */
    protected abstract boolean isWatched();

    /** Reports a write that is about to happen. */
    protected abstract void markChanged(int row);

    /** Returns the stored form of a value that is about to go into an array. */
    protected abstract Object frozen(int array, int row, @Nullable Object value);

    /** Returns the key, if it may be stored here. */
    protected abstract long storable(int array, long entityKey);

    /** Returns the error for a null in a field. */
    protected abstract RuntimeException nullField(String path);
}
