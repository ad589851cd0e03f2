package dev.covey.net.internal.simulation;

import dev.covey.ecs.codec.SplitMix;

/** The chances of one pipe. It is SplitMix64, so that a seed gives the same faults on every JDK. */
final class FaultRandom {

    private long state;

    FaultRandom(long seed) {
        state = seed;
    }

    /** Returns the seed of a numbered part of something seeded. */
    static long derive(long seed, long part) {
        return SplitMix.mix(SplitMix.mix(seed) + (part + 1) * SplitMix.GAMMA);
    }

    boolean chance(double probability) {
        return probability > 0 && fraction() < probability;
    }

    int upTo(int max) {
        return max == 0 ? 0 : (int) (fraction() * (max + 1));
    }

    private double fraction() {
        state += SplitMix.GAMMA;
        return (SplitMix.mix(state) >>> 11) * 0x1p-53;
    }
}
