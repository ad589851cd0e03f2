package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Realm;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Puts entities' rows in the order of a key, within each table. The rows of all other entities stay where they are. */
public final class RowSorter {
    private static final int DIGITS = 1 << Byte.SIZE;

    private RowSorter() {}

    /** Sorts as many live entities as there are keys, which come in a query's order. Equal keys keep that order. */
    public static void sort(Storage storage, IntToLongFunction entities, int[] keys) {
        long[] locations = new long[keys.length];
        boolean simulated = false;
        for (int i = 0; i < keys.length; i++) {
            locations[i] = storage.locate(entities.applyAsLong(i));
            simulated |= storage.tableAt(locations[i]).realm() != Realm.TRANSIENT;
        }
        if (simulated) {
            storage.guard().requireWritable("the order of rows");
        }
        for (int from = 0, to = 0; from < keys.length; from = to) {
            Table table = storage.tableAt(locations[from]);
            while (to < keys.length && storage.tableAt(locations[to]) == table) {
                to++;
            }
            int[] order = order(keys, from, to);
            int[] sources = IntStream.range(0, table.size()).toArray();
            for (int i = from; i < to; i++) {
                sources[Location.row(locations[i])] = Location.row(locations[order[i - from]]);
            }
            table.permute(sources);
            storage.directory(table.realm()).placeFrom(table, 0);
        }
        storage.epoch().advance();
    }

    /** Returns a range's indices in the order of their keys. A radix sort is stable, and has no branch to mispredict. */
    private static int[] order(int[] keys, int from, int to) {
        int[] order = IntStream.range(from, to).toArray();
        int[] next = new int[order.length];
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int[] starts = new int[DIGITS + 1];
            for (int i = from; i < to; i++) {
                starts[digit(keys[i], shift) + 1]++;
            }
            for (int digit = 1; digit < DIGITS; digit++) {
                starts[digit] += starts[digit - 1];
            }
            for (int index : order) {
                next[starts[digit(keys[index], shift)]++] = index;
            }
            int[] spare = order;
            order = next;
            next = spare;
        }
        return order;
    }

    private static int digit(int key, int shift) {
        return ((key ^ Integer.MIN_VALUE) >>> shift) & (DIGITS - 1);
    }
}
