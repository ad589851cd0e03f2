package dev.covey.ecs.codec;

/** The SplitMix64 function, which turns related numbers into unrelated ones, the same way on every platform. */
public final class SplitMix {
    /** The generator's step. Its output from a state is {@code mix(state += GAMMA)}. */
    public static final long GAMMA = 0x9E3779B97F4A7C15L;

    private SplitMix() {}

    /** Scrambles a number. No two give the same result, and 0 gives 0. */
    public static long mix(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
