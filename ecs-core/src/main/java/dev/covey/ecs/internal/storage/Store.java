package dev.covey.ecs.internal.storage;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.spi.TypeBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that one world holds of one type or under one name, with the clocks that track its changes. */
public abstract sealed class Store permits ComponentInfo, Cell {
    private final String name;
    private final TypeBinding<Object> binding;
    private final Guard guard;
    private final List<ColumnData> columns = new ArrayList<>();
    private final ChangeClock additions = new ChangeClock(this, ColumnData::added);
    private final ChangeClock changes = new ChangeClock(this, ColumnData::changed);
    private final List<Consumer<Object>> discardHooks = new ArrayList<>();
    private final @Nullable ColumnData[] staging = new ColumnData[2];

    Store(String name, TypeBinding<Object> binding, Guard guard) {
        this.name = name;
        this.binding = binding;
        this.guard = guard;
    }

    public String name() {
        return name;
    }

    public TypeBinding<Object> binding() {
        return binding;
    }

    public DataType<Object> type() {
        return binding.type();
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
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).settle();
        }
    }

    @Override
    public String toString() {
        return name;
    }

    Guard guard() {
        return guard;
    }

    List<ColumnData> columns() {
        return columns;
    }

    ColumnData newColumn(boolean simulated) {
        ColumnData column = new ColumnData(this, simulated);
        columns.add(column);
        return column;
    }
}
