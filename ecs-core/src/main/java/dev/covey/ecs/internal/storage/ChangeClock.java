package dev.covey.ecs.internal.storage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Tells each system that watches a type which rows were added, or written, since it last ran.
 *
 * <p>The clock is a counter. A write <i>stamps</i> its row with the present value. Each watcher has a {@link Cursor},
 * whose position is the value at the end of its last run; the clock then moves on by one. So a watcher has yet to see a
 * row exactly if the row's stamp is above its position, and its next run never sees this run's writes.
 *
 * <p>Presentation's watchers move the clock too, so the numbers differ between two runs of one game. Only their order
 * means anything. Digests and saves therefore hold a stamp's <i>rank</i>: how many of the simulation's distinct
 * positions are below it. With cursors at 4 and 9, the stamps 3, 7 and 12 have the ranks 0, 1 and 2. The same ranking
 * renumbers the clock before it would overflow.
 */
public final class ChangeClock {
    /** The position of a cursor that has seen nothing. Every stamp is above it. */
    public static final int NEVER = -1;

    private final Store store;
    private final boolean ofAdditions;
    private final List<Cursor> cursors = new ArrayList<>();
    private int now;
    private boolean followsMoves;

    ChangeClock(Store store, boolean ofAdditions) {
        this.store = store;
        this.ofAdditions = ofAdditions;
    }

    /** Adds a watcher. Until there is one, no stamps are kept. */
    public Cursor newCursor(String name, boolean simulation) {
        Cursor cursor = new Cursor(name, simulation);
        cursors.add(cursor);
        cursors.sort(Comparator.comparing(Cursor::name));
        store.columns().forEach(ColumnData::fitStamps);
        return cursor;
    }

    /** Adds a watcher outside the simulation, which also needs to know where rows have been moved to. */
    public Cursor newCursorOfMoves(String name) {
        followsMoves = true;
        Cursor cursor = newCursor(name, false);
        store.settle();
        return cursor;
    }

    boolean followsMoves() {
        return followsMoves;
    }

    /** Returns the watchers, sorted by name. */
    public List<Cursor> cursors() {
        return cursors;
    }

    public int now() {
        return now;
    }

    /** Moves the clock forward, so that it is not behind restored stamps. */
    public void catchUp(int time) {
        now = Math.max(now, time);
    }

    /** Returns how many of the sorted, distinct positions are below a stamp: all that a stamp means to their cursors. */
    public static int rank(int[] positions, int stamp) {
        int rank = 0;
        while (rank < positions.length && positions[rank] < stamp) {
            rank++;
        }
        return rank;
    }

    private Stamps stampsOf(ColumnData column) {
        return ofAdditions ? column.added() : column.changed();
    }

    /** Replaces every stamp and position by its rank. Nothing that a cursor could tell apart is lost. */
    private void compact() {
        int[] positions =
                cursors.stream().mapToInt(Cursor::position).distinct().sorted().toArray();
        for (ColumnData column : store.columns()) {
            stampsOf(column).replaceAll(stamp -> rank(positions, stamp));
            column.version().invalidate();
        }
        cursors.forEach(cursor -> cursor.position = rank(positions, cursor.position));
        now = positions.length;
    }

    /** How far one system has seen. */
    public final class Cursor {
        private final String name;
        private final boolean simulation;
        private final DeferredChanges deferred = new DeferredChanges();
        private int position = NEVER;

        private Cursor(String name, boolean simulation) {
            this.name = name;
            this.simulation = simulation;
        }

        public String name() {
            return name;
        }

        public boolean isSimulation() {
            return simulation;
        }

        public int position() {
            return position;
        }

        public void position(int restored) {
            position = restored;
        }

        public DeferredChanges deferred() {
            return deferred;
        }

        public Stamps stampsOf(ColumnData column) {
            return ChangeClock.this.stampsOf(column);
        }

        /** Marks everything so far as seen. */
        public void pass() {
            store.settle();
            deferred.endRun();
            if (now == Integer.MAX_VALUE) {
                compact();
            }
            position = now++;
        }
    }
}
