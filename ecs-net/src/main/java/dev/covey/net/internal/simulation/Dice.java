package dev.covey.net.internal.simulation;

/** SplitMix64, written out so that a seed gives the same faults on every JDK. */
final class Dice {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    Dice(long seed) {
        state = seed;
    }

    /** Returns the seed of a numbered part of something seeded. */
    static long derive(long seed, long part) {
        return mix(mix(seed) + (part + 1) * GOLDEN_GAMMA);
    }

    boolean chance(double probability) {
        return probability > 0 && fraction() < probability;
    }

    int upTo(int max) {
        return max == 0 ? 0 : (int) (fraction() * (max + 1));
    }

    private double fraction() {
        state += GOLDEN_GAMMA;
        return (mix(state) >>> 11) * 0x1p-53;
    }

    private static long mix(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
