package dev.covey.ecs.internal.storage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows that have left one table, but whose values are still where they were. Leaving fills a row's place with the last row, so
 * the order of departures decides the order of rows. {@link #complete} repeats that order in one array after another, which gives the
 * same result as moving each row whole, with no call for each value.
 *
 * <p>Meanwhile the table gets no new row, and nobody reads its columns.
 */
final class DepartedRows {
    private final Table source;
    private @Nullable TableMove move;
    private int[] rows = new int[8];
    private int count;

    DepartedRows(Table source) {
        this.source = source;
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Says where the rows go, or with null that they are despawned. That table gets no other rows meanwhile. */
    void begin(@Nullable TableMove way) {
        if (move != way) { // Storing a reference can cost a memory fence, even if it is the same one.
            move = way;
        }
    }

    void add(int row) {
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, count * 2);
        }
        rows[count++] = row;
    }

    void complete() {
        TableMove way = move;
        int firstTargetRow = way == null ? 0 : way.target().size() - count;
        ColumnData[] columns = source.columns();
        for (int i = 0; i < columns.length; i++) {
            ColumnData target = way == null ? null : way.target().column(source.components()[i]);
            columns[i].moveRows(rows, count, source.size() + count - 1, target, firstTargetRow);
        }
        count = 0;
    }
}
