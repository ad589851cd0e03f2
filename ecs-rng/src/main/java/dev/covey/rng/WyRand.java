package dev.covey.rng;

import dev.covey.ecs.platform.Hex;
import dev.covey.ecs.platform.Intrinsics;
import org.jspecify.annotations.Nullable;

/**
 * A very fast generator with 64 bits of state. It is not secure. Nearby seeds give related streams, so make the
 * generators of many things with {@link #fork}, {@link RngComponent} or {@link WorldSeed}, not with this constructor.
 */
public final class WyRand implements Rng {
    static final long INCREMENT = 0xa0761d6478bd642fL;

    private static final long SCRAMBLE = 0xe7037ed1a0b428dbL;

    private long state;

    /** Creates a generator with the state {@code 2 * seed + 1}. */
    public WyRand(long seed) {
        state = stateOf(seed);
    }

    /** Returns the state, which {@link #reseed} takes. */
    public long state() {
        return state;
    }

    /** Sets the state itself, unlike the constructor. */
    public void reseed(long state) {
        this.state = state;
    }

    /** Returns a new generator whose state is drawn from this one. */
    public WyRand fork() {
        return withState(nextLong());
    }

    /** Returns an independent generator with the same future. */
    public WyRand copy() {
        return withState(state);
    }

    @Override
    public long nextLong() {
        state += INCREMENT;
        return output(state);
    }

    @Override
    public int nextInt() {
        return (int) nextLong();
    }

    @Override
    public boolean nextBoolean() {
        return (nextLong() & 1) == 0;
    }

    @Override
    public void nextBytes(byte[] out) {
        fill(this, out);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WyRand generator && state == generator.state;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(state);
    }

    @Override
    public String toString() {
        return "WyRand[state=" + Hex.of(state) + "]";
    }

    static long stateOf(long seed) {
        return 2 * seed + 1;
    }

    static WyRand withState(long state) {
        WyRand generator = new WyRand(0);
        generator.state = state;
        return generator;
    }

    static long output(long state) {
        // The factors are the state and state ^ SCRAMBLE, and exactly one is negative. Adding the other turns the
        // signed product into the unsigned one. Taking them by sign leaves one value fewer for the registers.
        long positive = state ^ (SCRAMBLE & (state >> 63));
        long negative = positive ^ SCRAMBLE;
        return (Intrinsics.multiplyHigh(positive, negative) + positive) ^ (positive * negative);
    }

    static void fill(Rng steps, byte[] out) {
        long bits = 0;
        for (int i = 0; i < out.length; i++) {
            bits = i % Long.BYTES == 0 ? steps.nextLong() : bits >>> Byte.SIZE;
            out[i] = (byte) bits;
        }
    }
}
