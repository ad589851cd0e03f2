package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.platform.Intrinsics;
import dev.covey.ecs.reflect.EntityType;
import java.lang.reflect.Array;
import java.util.Arrays;

/**
 * An entity object for each row of a table, kept only where a system takes one. The JIT cannot remove an allocation
 * that escapes on even the rarest path, so without this a loop that sometimes sends its entity makes one per row.
 */
public final class HandleCache {
    // About how many rows a loop can make objects for, in the time that it takes to renew one here.
    private static final int ROWS_PER_CHANGE = 16;

    private long[] keys = new long[0];
    private Object[] handles = new Object[0];
    private long version = ContentVersion.UNKNOWN;

    /** Returns whether the cache pays, for a loop over some rows of a table that has gained or lost some since the loop last ran. */
    public static boolean isWorthKeeping(int rows, int rowChanges) {
        return Integer.toUnsignedLong(rowChanges) * ROWS_PER_CHANGE <= rows;
    }

    public Object[] handles() {
        return handles;
    }

    /** Makes objects for the rows whose entity has changed. */
    public void refresh(Table table, EntityType type) {
        if (version == table.version().get()) {
            return;
        }
        long[] entities = table.entities();
        int size = table.size();
        if (keys.length < size) {
            grow(entities.length, type);
        }
        for (int row = 0; row < size; row++) {
            int same = Intrinsics.mismatch(keys, row, size, entities, row, size);
            if (same < 0) {
                break;
            }
            row += same;
            keys[row] = entities[row];
            handles[row] = type.handle(entities[row]);
        }
        version = table.version().get();
    }

    void clear() {
        keys = new long[0];
        handles = new Object[0];
        version = ContentVersion.UNKNOWN;
    }

    private void grow(int capacity, EntityType type) {
        int known = keys.length;
        keys = Arrays.copyOf(keys, capacity);
        Arrays.fill(keys, known, capacity, Keys.NONE);
        // An array of the handles' own class, so that reading an element needs no type check.
        Object[] grown = (Object[]) Array.newInstance(type.initialValue().getClass(), capacity);
        System.arraycopy(handles, 0, grown, 0, known);
        handles = grown;
    }
}
