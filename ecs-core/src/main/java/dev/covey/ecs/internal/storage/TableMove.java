package dev.covey.ecs.internal.storage;

import java.util.List;
import java.util.stream.Stream;

/** The way from one table to another, worked out once: which columns carry over, and where to. */
public final class TableMove {
    private final Table source;
    private final Table target;
    private final ColumnData[] from;
    private final ColumnData[] to;

    public TableMove(Table source, Table target) {
        this.source = source;
        this.target = target;
        List<ComponentInfo> shared = Stream.of(source.components())
                .filter(component -> target.column(component) != null)
                .toList();
        from = shared.stream().map(source::column).toArray(ColumnData[]::new);
        to = shared.stream().map(target::column).toArray(ColumnData[]::new);
    }

    public Table source() {
        return source;
    }

    public Table target() {
        return target;
    }

    void copyAll(int firstTargetRow) {
        System.arraycopy(source.entities(), 0, target.entities(), firstTargetRow, source.size());
        for (int i = 0; i < from.length; i++) {
            from[i].copyRows(source.size(), to[i], firstTargetRow);
        }
    }

    void copyRow(int row, int targetRow) {
        for (int i = 0; i < from.length; i++) {
            from[i].copyRow(row, to[i], targetRow);
        }
    }
}
