package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Growth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which rows of each table hold the members of one sparse set, so that a loop finds them without asking about every row. It is
 * worked out on demand, at the cost of the members, and holds until the world's structure next changes. Systems on several threads
 * may ask at once.
 */
public final class SparseRows {
    private static final BitSet NO_ROWS = new BitSet();

    private final Table members;
    private final List<BitSet> used = new ArrayList<>();
    private @Nullable BitSet[] byTable = new BitSet[0];
    // Written last, so that whoever reads the present epoch here sees all the rest.
    private volatile long builtAt = -1;

    SparseRows(Table members) {
        this.members = members;
    }

    /** Catches up, unless that is more work than asking about this many rows one by one. */
    public void prepareFor(Storage storage, int rows) {
        if (builtAt != storage.epoch().count() && members.size() <= rows / 2) {
            build(storage);
        }
    }

    /** Returns a table's rows that are members, or null if that is not known. */
    public @Nullable BitSet in(Table table, Epoch epoch) {
        if (builtAt != epoch.count()) {
            return null;
        }
        BitSet rows = table.id() < byTable.length ? byTable[table.id()] : null;
        return rows == null ? NO_ROWS : rows;
    }

    void compact() {
        builtAt = -1;
        used.clear();
        byTable = new BitSet[0];
    }

    private synchronized void build(Storage storage) {
        if (builtAt == storage.epoch().count()) {
            return;
        }
        for (int i = 0; i < used.size(); i++) {
            used.get(i).clear();
        }
        used.clear();
        for (int i = 0; i < members.size(); i++) {
            long location = storage.locate(members.entities()[i]);
            rowsOf(Location.table(location)).set(Location.row(location));
        }
        builtAt = storage.epoch().count();
    }

    private BitSet rowsOf(int table) {
        if (table >= byTable.length) {
            byTable = Arrays.copyOf(byTable, Growth.capacity(byTable.length, table + 1));
        }
        BitSet rows = byTable[table];
        if (rows == null) {
            rows = new BitSet();
            byTable[table] = rows;
        }
        if (rows.isEmpty()) {
            used.add(rows);
        }
        return rows;
    }
}
