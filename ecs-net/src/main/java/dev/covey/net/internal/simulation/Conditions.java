package dev.covey.net.internal.simulation;

/** What a path does to datagrams, in each direction. */
public record Conditions(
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
    public static final Conditions PERFECT = new Conditions(0, 0, 1, 0, 0, 0, 0, UNCAPPED, false);
    private static final int MAX_DELAY_TICKS = 1_000_000;

    public Conditions {
        requireChance("loss", loss);
        requireChance("burst chance", burstChance);
        requireChance("duplicates", duplicates);
        requireChance("reordering", reordering);
        requireRange("burst datagrams", burstDatagrams, 1, Integer.MAX_VALUE);
        requireRange("latencyTicks", latencyTicks, 0, MAX_DELAY_TICKS);
        requireRange("jitterTicks", jitterTicks, 0, MAX_DELAY_TICKS);
        requireRange("bytesPerSecond", bytesPerSecond, 1, UNCAPPED);
    }

    private static void requireChance(String name, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException(name + "=" + value + " must be from 0 to 1. For 20%, give 0.2.");
        }
    }

    static void requireRange(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + "=" + value + " must be from " + min + " to " + max + ".");
        }
    }
}
