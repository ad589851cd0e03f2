package dev.covey.ecs.internal.base;

/** A slot key packed into a {@code long}: 32 bits of index above 16 bits of generation. */
public final class Keys {
    public static final int MAX_GENERATION = 0xFFFF;

    /** The key of no entity. Its index is outside every world's ranges. */
    public static final long NONE = 0xFFFF_FFFF_FFFFL;

    private Keys() {}

    public static long pack(int index, int generation) {
        return (Integer.toUnsignedLong(index) << 16) | generation;
    }

    public static int index(long key) {
        return (int) (key >>> 16);
    }

    public static int generation(long key) {
        return (int) key & MAX_GENERATION;
    }

    public static String text(long key) {
        return key == NONE ? "none" : Integer.toUnsignedString(index(key)) + ":" + generation(key);
    }
}
