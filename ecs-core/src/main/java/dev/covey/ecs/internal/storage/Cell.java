package dev.covey.ecs.internal.storage;

import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.spi.TypeHandle;
import org.jspecify.annotations.Nullable;

/** Data that belongs to no entity: a resource, a local, a state or an input. It has one row, or one per player. */
public final class Cell extends Store {
    private final boolean simulated;
    private final ColumnData data;
    private final @Nullable InPlaceWrites inPlace;
    private final Provenance provenance = new Provenance();
    private int rows;
    private @Nullable Object configured;
    private @Nullable String changedBySimulation;

    Cell(String name, TypeHandle<Object> handle, boolean simulated, AccessGuard guard) {
        super(name, handle, guard);
        this.simulated = simulated;
        data = newColumn(isSaved());
        data.resize(1);
        activate(data);
        inPlace = isSaved() && type().valueType() instanceof CodedType coded ? new InPlaceWrites(this, coded) : null;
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

    public Provenance provenance() {
        return provenance;
    }

    public int rows() {
        return rows;
    }

    public boolean isPresent() {
        return rows > 0;
    }

    /** Returns the error for a resource that is asked for and is not there. */
    public MissingDataException missing() {
        return new MissingDataException("The world has no resource " + this
                + ". Insert it first, or run the system under Conditions.resourceExists.");
    }

    public Object get() {
        return data.column().get(0);
    }

    /** Does what {@link #get} does, for a caller that may change objects with a codec in place. */
    public Object getForWriting() {
        return data.column().getForWriting(0);
    }

    /** Announces a run of a system that declared write access. */
    public void beginWriting() {
        if (inPlace != null) {
            inPlace.systemWrites(true);
        } else if (!ColumnArrays.isHeldByReference(type())) {
            data.open();
        }
    }

    public void endWriting() {
        if (inPlace != null) {
            inPlace.systemWrites(false);
        }
    }

    public void beforeRestore() {
        if (inPlace != null) {
            inPlace.systemWrites(false);
            inPlace.expire();
        }
    }

    public void afterRestore() {
        if (inPlace != null) {
            inPlace.attach();
            if (guard().isWatched() || !changes().cursors().isEmpty()) {
                inPlace.learn();
            }
        }
    }

    @Override
    public void settle() {
        if (inPlace != null && !changes().cursors().isEmpty()) {
            inPlace.look();
        }
        super.settle();
    }

    @Nullable
    InPlaceWrites inPlace() {
        return inPlace;
    }

    /** Returns whether it holds a value that a watcher has yet to see. */
    public boolean isAheadOf(ChangeClock.Cursor cursor) {
        settle();
        return isPresent() && data.changed().values()[0] > cursor.position();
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
        if (inPlace != null) {
            inPlace.detach();
        }
        data.set(row, value, row >= rows);
        rows = Math.max(rows, row + 1);
        if (inPlace != null) {
            inPlace.attach();
        }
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
        if (inPlace != null) {
            inPlace.detach();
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
