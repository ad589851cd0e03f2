package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Slots;

/** An entity's generation, table and row in one {@code long}, so that finding an entity costs one cache miss. */
public final class Location {
    public static final long NOWHERE = 0;
    public static final int MAX_TABLES = 1 << 19;

    // From the low bits up: the generation, a bit that keeps every location from being 0, the table and the row.
    private static final int TABLE_SHIFT = 17;
    private static final int ROW_SHIFT = 36;

    private Location() {}

    public static int table(long location) {
        return (int) (location >>> TABLE_SHIFT) & (MAX_TABLES - 1);
    }

    public static int row(long location) {
        return (int) (location >>> ROW_SHIFT);
    }

    static long of(long entity, int table, int row) {
        return ((long) row << ROW_SHIFT) | ((long) table << TABLE_SHIFT) | Slots.OCCUPIED | Keys.generation(entity);
    }

    /** Returns a slot's location if it is this entity's, and otherwise {@link #NOWHERE}. */
    static long ifOf(long entity, long location) {
        return Keys.generation(location ^ entity) == 0 ? location : NOWHERE;
    }
}
