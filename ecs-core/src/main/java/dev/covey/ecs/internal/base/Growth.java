package dev.covey.ecs.internal.base;

/** How arrays grow: doubling while copies are cheap, then by a quarter so that large worlds waste little. */
public final class Growth {
    // Capacities stay this far under a power of two. With its header an array of floats is then whole cache lines long,
    // and a large one fits G1's regions where 16 bytes more would take another.
    private static final int UNDER = 20;
    private static final int MINIMUM = 32 - UNDER;
    private static final int DOUBLING_ENDS = 1 << 19;

    private Growth() {}

    public static int capacity(int current, int needed) {
        long grown = current == 0 ? MINIMUM : current <= DOUBLING_ENDS ? current * 2L + UNDER : current + current / 4L;
        return (int) Math.max(Math.max(needed, MINIMUM), Math.min(grown, Integer.MAX_VALUE - 8));
    }
}
