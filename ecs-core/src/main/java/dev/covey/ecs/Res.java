package dev.covey.ecs;

import dev.covey.ecs.internal.storage.Cell;

/**
 * A system's read access to a resource of any class.
 *
 * @param <T> the resource's class
 */
public sealed class Res<T> permits ResMut {
    final Cell cell;
    private final Class<T> type;

    Res(Cell cell, Class<T> type) {
        this.cell = cell;
        this.type = type;
    }

    /** Returns the resource. Alter it only through a {@link ResMut}. */
    public T get() {
        return type.cast(cell.get());
    }
}
