package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Slots;

/** An entity's generation, table and row in one {@code long}, so that finding an entity costs one cache miss. */
public final class Location {
    public static final long NOWHERE = 0;
    public static final int MAX_TABLES = 1 << 19;

    private static final int ROW_BITS = 28;
    private static final int OCCUPANT_SHIFT = 47;

    private Location() {}

    public static int table(long location) {
        return (int) (location >>> ROW_BITS) & (MAX_TABLES - 1);
    }

    public static int row(long location) {
        return (int) location & ((1 << ROW_BITS) - 1);
    }

    static long of(long entity, int table, int row) {
        return ((long) occupant(entity) << OCCUPANT_SHIFT) | ((long) table << ROW_BITS) | row;
    }

    static boolean belongsTo(long location, long entity) {
        return (int) (location >>> OCCUPANT_SHIFT) == occupant(entity);
    }

    private static int occupant(long entity) {
        return Keys.generation(entity) | Slots.OCCUPIED;
    }
}
