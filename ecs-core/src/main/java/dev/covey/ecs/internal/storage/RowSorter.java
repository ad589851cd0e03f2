package dev.covey.ecs.internal.storage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToLongFunction;
import org.agrona.collections.LongArrayList;

/** Puts entities' rows in the order of a key, within each table. The rows of all other entities stay where they are. */
public final class RowSorter {
    private RowSorter() {}

    /** Sorts as many live entities as there are keys. Those with equal keys keep the order of their rows. */
    public static void sort(Storage storage, IntToLongFunction entities, int[] keys) {
        Map<Table, LongArrayList> keyedRows = new LinkedHashMap<>();
        for (int i = 0; i < keys.length; i++) {
            long location = storage.locate(entities.applyAsLong(i));
            keyedRows
                    .computeIfAbsent(storage.tableAt(location), table -> new LongArrayList())
                    .addLong(((long) keys[i] << Integer.SIZE) | Location.row(location));
        }
        if (keyedRows.keySet().stream().anyMatch(table -> table.realm() != Realm.TRANSIENT)) {
            storage.guard().requireWritable("the order of rows");
        }
        keyedRows.forEach((table, rows) -> {
            table.permute(sources(table.size(), rows.toLongArray()));
            storage.directory(table.realm()).placeFrom(table, 0);
        });
        storage.epoch().advance();
    }

    /** Returns, for each row, the row whose entity is to go there. */
    private static int[] sources(int size, long[] keyedRows) {
        BitSet places = new BitSet(size);
        for (long keyed : keyedRows) {
            places.set((int) keyed);
        }
        Arrays.sort(keyedRows);
        int[] sources = new int[size];
        for (int row = 0, next = 0; row < size; row++) {
            sources[row] = places.get(row) ? (int) keyedRows[next++] : row;
        }
        return sources;
    }
}
