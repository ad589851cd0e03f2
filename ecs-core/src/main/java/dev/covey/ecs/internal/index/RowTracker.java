package dev.covey.ecs.internal.index;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.ContentVersion;
import dev.covey.ecs.internal.storage.Epoch;
import dev.covey.ecs.internal.storage.Stamps;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Reports the rows of one component that have come, gone or been written since it last looked.
 *
 * <p>Writes are found by their stamps, with a change cursor that is no part of the simulation and so of no digest. Rows that have moved
 * are found by comparing a table's entities with a copy, in just those blocks that the stamps mark as disturbed. A restore sets the
 * cursor back, so then every row counts, except in tables whose versions show that they were left alone.
 */
final class RowTracker {
    private final Tables tables;
    private final Epoch epoch;
    private final ComponentInfo component;
    private final Predicate<Table> wanted;
    private final Listener listener;
    private final ChangeClock.Cursor cursor;
    private final List<SeenTable> seen = new ArrayList<>();
    private final BitSet seenIds = new BitSet();

    private long epochSeen;
    private long touchesSeen;
    private int sweepsSeen;
    private int activeSeen;

    RowTracker(Storage storage, ComponentInfo component, Predicate<Table> wanted, Listener listener) {
        tables = storage.tables();
        epoch = storage.epoch();
        this.component = component;
        this.wanted = wanted;
        this.listener = listener;
        cursor = component.changes().newCursorOfMoves("an index");
        forget();
    }

    /** Starts again with no rows, so that the next report lists all of them. */
    void forget() {
        seen.clear();
        seenIds.clear();
        activeSeen = 0;
        epochSeen = -1;
        for (Realm realm : Realm.values()) {
            if (component.isSparse() && wanted.test(component.sparseSet(realm).dense())) {
                seen.add(new SeenTable(component.sparseSet(realm).dense()));
            }
        }
    }

    /** Returns true only if there is nothing to report. */
    boolean isCurrent() {
        return epoch.count() == epochSeen && component.touches() == touchesSeen;
    }

    /** Tells the listener. If that throws, the next report tells it the rest. */
    void report() {
        if (isCurrent()) {
            return;
        }
        component.settle();
        if (!component.isSparse()) {
            followActiveTables();
        }
        boolean any = false;
        for (int i = 0; i < seen.size(); i++) {
            any |= seen.get(i).report();
        }
        if (any) {
            cursor.pass();
        }
        epochSeen = epoch.count();
        touchesSeen = component.touches();
    }

    private void followActiveTables() {
        if (sweepsSeen != tables.sweeps()) {
            sweepsSeen = tables.sweeps();
            activeSeen = 0;
            seen.removeIf(each -> each.size == 0 && !each.table.isActive());
            seenIds.clear();
            seen.forEach(each -> seenIds.set(each.table.id()));
        }
        for (; activeSeen < tables.active().size(); activeSeen++) {
            Table table = tables.active().get(activeSeen);
            if (!seenIds.get(table.id()) && table.column(component) != null && wanted.test(table)) {
                seenIds.set(table.id());
                seen.add(new SeenTable(table));
            }
        }
    }

    /** Hears of rows in no defined order, and may hear of one that has not changed. */
    interface Listener {
        /** Hears of an entity that is new in a row, or whose row was written. */
        void found(long entity, ColumnData column, int row);

        /** Hears of an entity that has left its row, perhaps for another. */
        void left(long entity);
    }

    /** One table as it was at the last report. */
    private final class SeenTable {
        private final Table table;
        private final ColumnData column;
        private long[] entities = {};
        private int size;
        private long entitiesVersion = ContentVersion.UNKNOWN;
        private long columnVersion = ContentVersion.UNKNOWN;

        SeenTable(Table table) {
            this.table = table;
            column = Objects.requireNonNull(table.column(component));
        }

        /** Returns whether anything had changed. */
        boolean report() {
            boolean moved = table.version().get() != entitiesVersion;
            if (!moved && column.version().get() == columnVersion) {
                return false;
            }
            int common = Math.min(size, table.size());
            reportWrites(common);
            if (moved) {
                reportMoves(common);
                reportEnd();
            }
            entitiesVersion = table.version().get();
            columnVersion = column.version().get();
            return true;
        }

        private void reportWrites(int end) {
            Stamps stamps = column.changed();
            int position = cursor.position();
            long[] present = table.entities();
            for (int row = stamps.nextAhead(0, end, position); row < end; row = stamps.nextAhead(row, end, position)) {
                for (int stop = stamps.nextBehind(row, end, position); row < stop; row++) {
                    listener.found(present[row], column, row);
                }
            }
        }

        private void reportMoves(int end) {
            Stamps stamps = column.changed();
            long[] present = table.entities();
            int row = stamps.nextDisturbed(0, end, cursor.position());
            while (row < end) {
                for (int stop = Math.min(end, row + Stamps.BLOCK_ROWS); row < stop; row++) {
                    if (entities[row] != present[row]) {
                        listener.left(entities[row]);
                        listener.found(present[row], column, row);
                        entities[row] = present[row];
                    }
                }
                row = stamps.nextDisturbed(row, end, cursor.position());
            }
        }

        private void reportEnd() {
            for (; size > table.size(); size--) {
                listener.left(entities[size - 1]);
            }
            if (entities.length < table.size()) {
                entities = Arrays.copyOf(entities, Growth.capacity(entities.length, table.size()));
            }
            for (; size < table.size(); size++) {
                entities[size] = table.entities()[size];
                listener.found(entities[size], column, size);
            }
        }
    }
}
