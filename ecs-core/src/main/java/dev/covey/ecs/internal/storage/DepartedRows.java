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
public final class DepartedRows {
    private final Table source;
    private final Directory directory;
    private @Nullable TableMove move;
    private boolean begun;
    private int[] rows = new int[8];
    private int count;

    DepartedRows(Table source, Directory directory) {
        this.source = source;
        this.directory = directory;
    }

    /** Moves an entity to the next row of the move's target, which has room. The caller sets the column that it gains. */
    public void move(long entity, int row, Table target) {
        leave(row);
        directory.place(entity, target, target.append(entity));
    }

    void despawn(long entity, int row) {
        leave(row);
        directory.free(entity);
    }

    /**
     * Says where the rows go, or with null that they are despawned. That table gets no other rows meanwhile.
     *
     * @return false if that was said before
     */
    boolean begin(@Nullable TableMove way) {
        if (begun) {
            return false;
        }
        begun = true;
        if (move != way) { // Storing a reference can cost a memory fence, even if it is the same one.
            move = way;
        }
        return true;
    }

    void complete() {
        TableMove way = move;
        int firstTargetRow = way == null ? 0 : way.target().size() - count;
        ColumnData[] columns = source.columns();
        for (int i = 0; count > 0 && i < columns.length; i++) {
            ColumnData target = way == null ? null : way.target().column(source.components()[i]);
            columns[i].moveRows(rows, count, source.size() + count - 1, target, firstTargetRow);
        }
        count = 0;
        begun = false;
    }

    private void leave(int row) {
        if (count == rows.length) {
            grow();
        }
        rows[count++] = row;
        directory.place(source.swapRemoveEntity(row), source, row);
    }

    private void grow() {
        rows = Arrays.copyOf(rows, count * 2);
    }
}
