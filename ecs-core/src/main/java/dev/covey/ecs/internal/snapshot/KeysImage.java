package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.storage.ContentVersion;
import dev.covey.ecs.internal.storage.Table;

/** A copy of a table's entities. The array may be longer than the rows. */
public final class KeysImage {
    long[] keys;
    int rows;
    long version = ContentVersion.UNKNOWN;
    boolean shared;

    public KeysImage(long[] keys) {
        this(keys, keys.length);
    }

    KeysImage(long[] keys, int rows) {
        this.keys = keys;
        this.rows = rows;
    }

    public long[] keys() {
        return keys;
    }

    void copyFrom(Table table) {
        rows = table.size();
        if (keys.length < rows) {
            keys = new long[Growth.capacity(keys.length, rows)];
        }
        System.arraycopy(table.entities(), 0, keys, 0, rows);
        version = table.version().get();
    }
}
