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

    /** Moves a row's values, fills its place with the last row, and returns the entity of that one. */
    long moveRow(int row, int targetRow) {
        int last = source.size() - 1;
        for (ColumnChain link = shared; link != null; link = link.next()) {
            link.from().moveRow(row, last, link.to(), targetRow);
        }
        for (ColumnChain link = dropped; link != null; link = link.next()) {
            link.from().swapRemove(row, last);
        }
        return source.swapRemoveEntity(row);
    }
}
