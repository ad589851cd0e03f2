package dev.covey.ecs;

import dev.covey.ecs.internal.storage.Cell;
import java.util.function.Supplier;

/**
 * A value that one system keeps from run to run. In the simulation it is state, so it is saved and rolled back. It starts
 * as zero, empty or the record's {@link Default}; a plain class starts from its constructor with no parameters.
 *
 * @param <T> any type that a component's field can have, or a plain class
 */
public final class Local<T> {
    private final Cell cell;
    private final Supplier<?> initial;

    Local(Cell cell, Supplier<?> initial) {
        this.cell = cell;
        this.initial = initial;
    }

    /** Returns the value. */
    @SuppressWarnings("unchecked") // The processor checked the parameter's type against the cell's.
    public T get() {
        if (!cell.isPresent()) {
            cell.set(initial.get());
        }
        return (T) cell.get();
    }

    /** Replaces the value. */
    public void set(T value) {
        cell.set(value);
    }
}
