package dev.covey.ecs;

import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnArrays;

/**
 * A system's write access to a resource of any class. A plain class that the simulation writes needs a
 * {@linkplain UseCodec codec} or {@link Derived} before the game can be saved, recorded or rolled back.
 *
 * @param <T> the resource's class
 */
public final class ResMut<T> extends Res<T> {
    ResMut(Cell cell, Class<T> type) {
        super(cell, type);
    }

    /** Returns the resource. For an object that can be altered in place, that counts as a change. */
    @Override
    public T get() {
        if (ColumnArrays.isHeldByReference(cell.type())) {
            cell.data().markChanged(0);
        }
        return super.get();
    }

    /** Replaces the resource. */
    public void set(T value) {
        cell.replace(value);
    }
}
