package dev.covey.ecs.internal.base;

/** How arrays grow: doubling while copies are cheap, then by a quarter so that large worlds waste little. */
public final class Growth {
    private static final int MINIMUM = 12;
    private static final int DOUBLING_ENDS = 1 << 19;

    // Capacities stay under a power of two, so that a large array fits G1's regions with its header. These gaps make an
    // array of floats whole cache lines long. The wide one also sets a table's arrays nine lines apart within their
    // pages. When they are closer, the processor takes a load from one for the store to another, and waits for it.
    private static final int NARROW_GAP = 20;
    private static final int WIDE_GAP = 148;
    private static final int WIDE_FROM = 1 << 11;

    private Growth() {}

    public static int capacity(int current, int needed) {
        long grown = current <= DOUBLING_ENDS ? doubled(current) : current + current / 4L;
        return (int) Math.max(Math.max(needed, MINIMUM), Math.min(grown, Integer.MAX_VALUE - 8));
    }

    private static int doubled(int capacity) {
        int power = 2 * Integer.highestOneBit(capacity + Math.max(NARROW_GAP, capacity / 2));
        return power - (power < WIDE_FROM ? NARROW_GAP : WIDE_GAP);
    }
}
