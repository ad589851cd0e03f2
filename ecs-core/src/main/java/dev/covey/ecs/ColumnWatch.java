package dev.covey.ecs;

import dev.covey.ecs.reflect.DataType;
import java.util.List;

/**
 * Reads a type's arrays in place, and tells which rows have changed. It covers the simulated entities, disabled ones
 * too; on a replica, those with the server's ids. After a restore every row counts as changed.
 */
public interface ColumnWatch {
    /** Returns the blocks that may have rows or have just lost them, by {@link Block#id}. They hold until the world next changes. */
    List<Block> blocks();

    /** Marks every change so far as seen. */
    void markSeen();

    /** The rows of one table. The arrays are the world's own: read them, and never write to them. */
    interface Block {
        /** Returns its number. A watch numbers its blocks from 0, as it first lists them. */
        int id();

        /** Returns the number of rows. */
        int size();

        /** Returns each row's {@linkplain Entity#toBits encoded entity}, which for a resource is none. */
        long[] entities();

        /** Returns the array of one of the type's {@link DataType#columns}. */
        Object array(int column);

        /** Returns a row's value. */
        Object value(int row);

        /** Returns whether rows may have come or gone since {@link ColumnWatch#markSeen}. */
        boolean hasNewMembers();

        /** Returns false if it is certain that no row {@link #isChanged}. */
        boolean mayHaveChanges();

        /** Returns whether a row was added or written since {@link ColumnWatch#markSeen}. */
        boolean isChanged(int row);

        /** Lists the changed rows of a range in an array that has room for the whole range, and returns their number. */
        default int listChanged(int from, int to, int[] rows) {
            int count = 0;
            for (int row = from; row < to; row++) {
                if (isChanged(row)) {
                    rows[count++] = row;
                }
            }
            return count;
        }
    }
}
