package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.base.Realm;
import java.util.Arrays;

/** One component held outside the entities' tables, so that adding or removing it moves no row. */
public final class SparseSet {
    private final Table dense;
    private final ColumnData data;
    private final SparseRows tableRows;

    // One more than the dense row, so that a new array means "absent".
    private int[] rowBySlot = new int[0];

    SparseSet(ComponentInfo component, Realm realm) {
        dense = new Table(null, -1, realm, new ComponentInfo[] {component});
        data = dense.columns()[0];
        tableRows = new SparseRows(dense);
    }

    public Table dense() {
        return dense;
    }

    public ColumnData data() {
        return data;
    }

    /** Returns where the members are in their tables. */
    public SparseRows tableRows() {
        return tableRows;
    }

    /** Returns the dense row of a live entity of this realm, or -1. */
    public int rowOf(long entity) {
        int slot = Realm.slot(entity);
        return slot < rowBySlot.length ? rowBySlot[slot] - 1 : -1;
    }

    /** Does what {@link #rowOf} does for an entity that may be dead, without asking the directory. */
    public int find(long entity) {
        int row = rowOf(entity);
        return row >= 0 && dense.entities()[row] == entity ? row : -1;
    }

    /** Adds or replaces an entity's value, and returns whether it was added. If the value is refused, nothing changes. */
    public boolean put(long entity, Object value) {
        int slot = Realm.slot(entity);
        int[] rows = covering(slot);
        if (rows[slot] != 0) {
            data.set(rows[slot] - 1, value, false);
            return false;
        }
        dense.makeRoom(1);
        data.set(dense.size(), value, true);
        rows[slot] = dense.append(entity) + 1;
        return true;
    }

    public void remove(long entity, int row) {
        data.swapRemove(row, dense.size() - 1);
        int[] rows = rowBySlot;
        rows[Realm.slot(dense.swapRemoveMember(row))] = row + 1;
        rows[Realm.slot(entity)] = 0;
    }

    /** Records an entity's dense row, or with -1 that it has none. */
    public void index(long entity, int row) {
        int slot = Realm.slot(entity);
        covering(slot)[slot] = row + 1;
    }

    void compact() {
        dense.compact();
        tableRows.compact();
        int slots = rowBySlot.length;
        while (slots > 0 && rowBySlot[slots - 1] == 0) {
            slots--;
        }
        rowBySlot = Arrays.copyOf(rowBySlot, slots);
    }

    private int[] covering(int slot) {
        if (slot >= rowBySlot.length) {
            grow(slot + 1);
        }
        return rowBySlot;
    }

    private void grow(int slots) {
        rowBySlot = Arrays.copyOf(rowBySlot, Growth.capacity(rowBySlot.length, slots));
    }
}
