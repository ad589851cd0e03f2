package dev.covey.ecs;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongToIntFunction;

/** The entities that have one set of components, in a {@link WorldView}. */
public final class TableView {
    private final long[] entities;
    private final int size;
    private final List<ColumnView> columns;
    private final LongToIntFunction likelyRow;

    TableView(long[] entities, int size, List<ColumnView> columns, LongToIntFunction likelyRow) {
        this.entities = entities;
        this.size = size;
        this.columns = columns;
        this.likelyRow = likelyRow;
    }

    /** Returns the number of rows. */
    public int size() {
        return size;
    }

    /** Returns how many rows its arrays have room for. */
    public int capacity() {
        return entities.length;
    }

    /** Returns a column for each component, by stable name. */
    public List<ColumnView> columns() {
        return columns;
    }

    /** Returns the column of the component with this stable name, if the table has it. */
    public Optional<ColumnView> column(String name) {
        for (ColumnView column : columns) {
            if (column.name().equals(name)) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }

    /** Returns the entity in a row. */
    public Entity entity(int row) {
        return Entity.fromBits(entities[Objects.checkIndex(row, size)]);
    }

    /** Returns an entity's row, or -1 if it is not here. */
    public int rowOf(Entity entity) {
        int row = likelyRow.applyAsInt(entity.toBits());
        return row >= 0 && row < size && entities[row] == entity.toBits() ? row : -1;
    }

    /** Returns the memory that its arrays have reserved, counting 4 bytes for a reference. */
    public long bytes() {
        return (long) capacity() * Long.BYTES
                + columns.stream().mapToLong(ColumnView::bytes).sum();
    }
}
