package dev.covey.ecs.internal.storage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Orders the additions, or the writes, of one type against the runs of the systems that watch them. It advances only
 * when such a system has run, so a row's stamp says exactly which of them have seen it.
 */
public final class ChangeClock {
    /** The position of a cursor that has seen nothing. Every stamp is above it. */
    public static final int NEVER = -1;

    private final Store store;
    private final Function<ColumnData, Stamps> stampsOf;
    private final List<Cursor> cursors = new ArrayList<>();
    private int now;

    ChangeClock(Store store, Function<ColumnData, Stamps> stampsOf) {
        this.store = store;
        this.stampsOf = stampsOf;
    }

    /** Adds a watcher. Until there is one, no stamps are kept. */
    public Cursor newCursor(String name, boolean simulation) {
        Cursor cursor = new Cursor(name, simulation);
        cursors.add(cursor);
        cursors.sort(Comparator.comparing(Cursor::name));
        store.columns().forEach(ColumnData::fitStamps);
        return cursor;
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

    /** Replaces every stamp and position by its rank. Nothing that a cursor could tell apart is lost. */
    private void compact() {
        int[] positions =
                cursors.stream().mapToInt(Cursor::position).distinct().sorted().toArray();
        for (ColumnData column : store.columns()) {
            stampsOf.apply(column).replaceAll(stamp -> rank(positions, stamp));
            column.version().invalidate();
        }
        cursors.forEach(cursor -> cursor.position = rank(positions, cursor.position));
        now = positions.length;
    }

    /** How far one system has seen. */
    public final class Cursor {
        private final String name;
        private final boolean simulation;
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

        public Stamps stampsOf(ColumnData column) {
            return stampsOf.apply(column);
        }

        /** Marks everything so far as seen. */
        public void pass() {
            store.settle();
            if (now == Integer.MAX_VALUE) {
                compact();
            }
            position = now++;
        }
    }
}
