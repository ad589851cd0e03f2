package dev.covey.ecs.internal.storage;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.runtime.RuntimeValue;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * All that one world holds of one type or under one name: its columns, wherever they are, and the clocks that track
 * their changes. A component has a column in each of its tables, and a cell has one.
 */
public abstract sealed class Store permits ComponentInfo, Cell {
    private final String name;
    private final TypeHandle<Object> handle;
    private final AccessGuard guard;
    private final boolean[] mutableArrays;
    private final int[] objectArrays;
    private final List<ColumnData> columns = new ArrayList<>();
    private final List<ColumnData> active = new ArrayList<>();
    private final ChangeClock additions = new ChangeClock(this, true);
    private final ChangeClock changes = new ChangeClock(this, false);
    private final List<Consumer<Object>> discardHooks = new ArrayList<>();
    private final @Nullable ColumnData[] staging = new ColumnData[2];
    private long touches;

    Store(String name, TypeHandle<Object> handle, AccessGuard guard) {
        this.name = name;
        this.handle = handle;
        this.guard = guard;
        List<Field> fields = handle.type().columns();
        IntArrayList ofObjects = new IntArrayList();
        for (int i = 0; i < fields.size(); i++) {
            if (!fields.get(i).type().kind().columnElement().isPrimitive()) {
                ofObjects.addInt(i);
            }
        }
        objectArrays = ofObjects.toIntArray();
        mutableArrays = new boolean[fields.size()];
        for (int i = 0; i < mutableArrays.length && !ColumnArrays.isHeldByReference(handle.type()); i++) {
            mutableArrays[i] = fields.get(i).type().holdsMutable();
        }
    }

    public String name() {
        return name;
    }

    public TypeHandle<Object> handle() {
        return handle;
    }

    public DataType<Object> type() {
        return handle.type();
    }

    /** Returns the name by which the game's code knows the type, for errors. */
    public String simpleName() {
        Class<?> values = type().javaClass();
        return values == RuntimeValue.class ? name : values.getSimpleName();
    }

    public ChangeClock additions() {
        return additions;
    }

    public ChangeClock changes() {
        return changes;
    }

    public void onDiscard(Consumer<Object> hook) {
        discardHooks.add(hook);
    }

    public boolean hasDiscardHook() {
        return !discardHooks.isEmpty();
    }

    /** Queues a value for the discard hooks. */
    public void discard(Object value) {
        discardHooks.forEach(hook -> guard.discards().add(() -> hook.accept(value)));
    }

    /** Returns a one-row column outside every table, to try a value in before anything is changed. */
    public ColumnData staging(boolean simulated) {
        int index = simulated ? 1 : 0;
        ColumnData column = staging[index];
        if (column == null) {
            column = new ColumnData(this, simulated);
            column.resize(1);
            staging[index] = column;
        }
        return column;
    }

    /** Closes the books on writes so far, so that the next one is noticed. */
    public void settle() {
        for (int i = 0; i < active.size(); i++) {
            active.get(i).settle();
        }
    }

    /** Returns a number that grows with the first write after each {@link #settle}. */
    public long touches() {
        return touches;
    }

    @Override
    public String toString() {
        return name;
    }

    AccessGuard guard() {
        return guard;
    }

    // Threads may race here. That loses counts, but the number still ends above what it was before they began.
    void noteTouched() {
        touches++;
    }

    List<ColumnData> columns() {
        return columns;
    }

    List<ColumnData> activeColumns() {
        return active;
    }

    /** Returns the places of those of the type's arrays that hold objects. */
    int[] objectArrays() {
        return objectArrays;
    }

    /** Returns whether the values in one of the type's arrays can hold an object with a codec. */
    boolean isMutable(int array) {
        return mutableArrays[array];
    }

    /** Includes a column in {@link #settle}, as one that can have rows. */
    void activate(ColumnData column) {
        column.placeInStore = active.size();
        active.add(column);
    }

    void deactivate(ColumnData column) {
        column.settle();
        ColumnData last = active.remove(active.size() - 1);
        if (last != column) {
            active.set(column.placeInStore, last);
            last.placeInStore = column.placeInStore;
        }
    }

    ColumnData newColumn(boolean simulated) {
        ColumnData column = new ColumnData(this, simulated);
        columns.add(column);
        return column;
    }
}
