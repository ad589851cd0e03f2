package dev.covey.ecs.internal.diagnostics;

import dev.covey.ecs.ColumnView;
import dev.covey.ecs.Entity;
import dev.covey.ecs.TableView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongToIntFunction;

/** Reads the entities and columns of a live table or of a snapshot's. */
final class RowsView implements TableView {
    private final long[] entities;

    private final int size;

    private final List<ColumnView> columns;

    private final LongToIntFunction likelyRow;

    RowsView(long[] entities, int size, List<ColumnView> columns, LongToIntFunction likelyRow) {
        this.entities = entities;
        this.size = size;
        this.columns = columns;
        this.likelyRow = likelyRow;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int capacity() {
        return entities.length;
    }

    @Override
    public List<ColumnView> columns() {
        return columns;
    }

    @Override
    public Optional<ColumnView> column(String name) {
        for (ColumnView column : columns) {
            if (column.name().equals(name)) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }

    @Override
    public Entity entity(int row) {
        return Entity.fromBits(entities[Objects.checkIndex(row, size)]);
    }

    @Override
    public int rowOf(Entity entity) {
        int row = likelyRow.applyAsInt(entity.toBits());
        return row >= 0 && row < size && entities[row] == entity.toBits() ? row : -1;
    }

    @Override
    public long bytes() {
        return (long) capacity() * Long.BYTES
                + columns.stream().mapToLong(ColumnView::bytes).sum();
    }
}
