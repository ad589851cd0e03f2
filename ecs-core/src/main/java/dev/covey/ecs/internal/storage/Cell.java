package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.spi.TypeBinding;
import org.jspecify.annotations.Nullable;

/** Data that belongs to no entity: a resource, a local, a state or an input. It has one row, or one per player. */
public final class Cell extends Store {
    private final boolean simulated;
    private final ColumnData data;
    private int rows;
    private @Nullable Object configured;
    private @Nullable String changedBySimulation;

    Cell(String name, TypeBinding<Object> binding, boolean simulated, Guard guard) {
        super(name, binding, guard);
        this.simulated = simulated;
        data = newColumn(isSaved());
        data.resize(1);
    }

    /** Returns whether snapshots hold it. */
    public boolean isSaved() {
        return simulated && type().valueType().kind() != Kind.OPAQUE;
    }

    /** Returns whether it is neither saved nor declared to be outside the simulation's state. */
    public boolean isUnaccounted() {
        return simulated && !isSaved();
    }

    public ColumnData data() {
        return data;
    }

    public int rows() {
        return rows;
    }

    public boolean isPresent() {
        return rows > 0;
    }

    public Object get() {
        return data.column().get(0);
    }

    public void set(Object value) {
        set(0, value);
    }

    /** Replaces a row, or adds the next one. */
    public void set(int row, Object value) {
        if (isSaved()) {
            guard().requireWritable(this);
        }
        reserve(row + 1);
        data.set(row, value, row >= rows);
        rows = Math.max(rows, row + 1);
    }

    /** Sets the value, and discards the one before unless it is the same object. */
    public void replace(Object value) {
        Object old = isPresent() && hasDiscardHook() ? get() : null;
        set(value);
        if (old != null && old != value) {
            discard(old);
        }
    }

    /** Empties the cell and discards its value. Returns false if it had none. */
    public boolean remove() {
        if (!isPresent()) {
            return false;
        }
        Object old = get();
        clear();
        discard(old);
        return true;
    }

    public void clear() {
        if (isSaved()) {
            guard().requireWritable(this);
        }
        resize(0);
        data.touch();
    }

    /** Sets the number of rows, for a caller that fills them. */
    public void resize(int count) {
        reserve(count);
        data.clearRows(count, rows);
        rows = count;
    }

    /** Returns the value that the app was set up with, which stands in when a save has none. */
    public @Nullable Object configured() {
        return configured;
    }

    public void rememberAsConfigured() {
        configured = isSaved() ? type().valueType().freeze(get()) : null;
    }

    public @Nullable String changedBySimulation() {
        return changedBySimulation;
    }

    /** Notes a system that can change an unaccounted cell, which makes it state that snapshots would miss. */
    public void changedBySimulation(String system) {
        if (isUnaccounted() && changedBySimulation == null) {
            changedBySimulation = system;
        }
    }

    private void reserve(int count) {
        if (count > data.capacity()) {
            data.resize(Growth.capacity(data.capacity(), count));
        }
    }
}
