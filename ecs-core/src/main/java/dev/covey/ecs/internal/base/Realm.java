package dev.covey.ecs.internal.base;

/** A range of entity indices with an allocator and tables of its own, told apart by the index's top two bits. */
public enum Realm {
    SIMULATED(0),
    /** What a replica's simulation spawns by itself. Other apps have none. */
    LOCAL(1),
    TRANSIENT(2);

    private static final int SHIFT = 46;
    private static final int SLOT_MASK = (1 << 30) - 1;

    private final long base;

    Realm(long range) {
        base = range << SHIFT;
    }

    /** Returns the realm of a live entity. */
    public static Realm of(long entity) {
        long range = entity >>> SHIFT;
        if (range == 0) {
            return SIMULATED;
        }
        return range == 1 ? LOCAL : TRANSIENT;
    }

    /** Returns an entity's index within its realm. */
    public static int slot(long entity) {
        return Keys.index(entity) & SLOT_MASK;
    }

    public boolean holds(long entity) {
        return (entity >>> SHIFT) == (base >>> SHIFT);
    }

    /** Turns a key of this realm's allocator into an entity. */
    public long entity(long key) {
        return base | key;
    }
}
