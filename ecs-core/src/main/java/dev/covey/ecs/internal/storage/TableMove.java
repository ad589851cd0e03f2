package dev.covey.ecs.internal.storage;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The way from one table to another, worked out once: which columns carry over, and where to. */
public final class TableMove {
    private final Table source;
    private final Table target;
    private final @Nullable ColumnChain shared;
    private final @Nullable ColumnChain dropped;

    public TableMove(Table source, Table target) {
        this.source = source;
        this.target = target;
        List<ComponentInfo> kept = Stream.of(source.components())
                .filter(component -> target.column(component) != null)
                .toList();
        shared = ColumnChain.between(
                kept.stream().map(source::column).toArray(ColumnData[]::new),
                kept.stream().map(target::column).toArray(ColumnData[]::new));
        ColumnData[] lost = Stream.of(source.components())
                .filter(component -> target.column(component) == null)
                .map(source::column)
                .toArray(ColumnData[]::new);
        dropped = ColumnChain.between(lost, lost);
    }

    public Table source() {
        return source;
    }

    public Table target() {
        return target;
    }

    void copyAll(int firstTargetRow) {
        System.arraycopy(source.entities(), 0, target.entities(), firstTargetRow, source.size());
        for (ColumnChain link = shared; link != null; link = link.next()) {
            link.from().copyRows(source.size(), link.to(), firstTargetRow);
        }
    }

    /**
     * Moves an entity, fills its place with the last row, and returns its new row. All of that is one method, which the JIT compiles first
     * for its loops. Its callers then stay small enough to be inlined into a game, where the entity and the value need no heap.
     */
    int moveRow(long entity, int row, Directory directory) {
        target.reserve(1);
        int targetRow = target.append(entity);
        int last = source.size() - 1;
        for (ColumnChain link = shared; link != null; link = link.next()) {
            link.from().moveRow(row, last, link.to(), targetRow);
        }
        for (ColumnChain link = dropped; link != null; link = link.next()) {
            link.from().swapRemove(row, last);
        }
        directory.place(source.swapRemoveEntity(row), source, row);
        directory.place(entity, target, targetRow);
        return targetRow;
    }
}
