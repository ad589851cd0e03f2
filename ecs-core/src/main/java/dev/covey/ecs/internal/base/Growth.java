package dev.covey.ecs.internal.base;

/** How arrays grow: doubling while copies are cheap, then by a quarter so that large worlds waste little. */
public final class Growth {
    private static final int MINIMUM = 8;
    private static final int DOUBLING_ENDS = 1 << 19;

    private Growth() {}

    public static int capacity(int current, int needed) {
        long grown = current <= DOUBLING_ENDS ? current * 2L : current + current / 4L;
        return (int) Math.max(Math.max(needed, MINIMUM), Math.min(grown, Integer.MAX_VALUE - 8));
    }
}
