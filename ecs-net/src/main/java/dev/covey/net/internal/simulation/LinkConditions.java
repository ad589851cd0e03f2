package dev.covey.net.internal.simulation;

import dev.covey.ecs.error.Ranges;

/** What a path does to datagrams, in each direction. */
public record LinkConditions(
        double loss,
        double burstChance,
        int burstDatagrams,
        int latencyTicks,
        int jitterTicks,
        double duplicates,
        double reordering,
        long bytesPerSecond,
        boolean partitioned) {
    public static final long UNCAPPED = Long.MAX_VALUE;
    public static final LinkConditions PERFECT = new LinkConditions(0, 0, 1, 0, 0, 0, 0, UNCAPPED, false);
    private static final int MAX_DELAY_TICKS = 1_000_000;

    public LinkConditions {
        requireChance("loss", loss);
        requireChance("burst chance", burstChance);
        requireChance("duplicates", duplicates);
        requireChance("reordering", reordering);
        Ranges.positive("burst datagrams", burstDatagrams);
        Ranges.within("latencyTicks", latencyTicks, 0, MAX_DELAY_TICKS);
        Ranges.within("jitterTicks", jitterTicks, 0, MAX_DELAY_TICKS);
        Ranges.positive("bytesPerSecond", bytesPerSecond);
    }

    private static void requireChance(String name, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException(name + "=" + value + " must be from 0 to 1. For 20%, give 0.2.");
        }
    }
}
