package dev.covey.rng;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * A seeded source of random values. Every distribution is implemented here, so a seed gives the same values on every
 * JVM. A call that is refused throws {@link IllegalArgumentException} and draws nothing. Generators are not thread-safe.
 *
 * <pre>{@code
 * Rng rng = new WyRand(42);
 * int die = rng.intBetween(1, 6); // Both ends are included.
 * int damage = rng.chance(0.1) ? 2 * die : die;
 * }</pre>
 */
public interface Rng {
    /** Returns 32 random bits. */
    int nextInt();

    /** Returns 64 random bits. */
    long nextLong();

    /** Returns true or false, equally often. */
    boolean nextBoolean();

    /** Fills an array with random bytes. */
    void nextBytes(byte[] out);

    /** Returns a value from 0 up to but not including 1. */
    default float nextFloat() {
        return (nextInt() >>> 8) * 0x1p-24f;
    }

    /** Returns a value from 0 up to but not including 1. */
    default double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    /** Returns a value from -1 up to but not including 1. */
    default float nextSignedFloat() {
        return (nextInt() >> 8) * 0x1p-23f;
    }

    /** Returns a value from -1 up to but not including 1. */
    default double nextSignedDouble() {
        return (nextLong() >> 11) * 0x1p-52;
    }

    /** Returns a value from {@code lo} to {@code hi}, both included. */
    default int intBetween(int lo, int hi) {
        return Uniform.intBetween(this, lo, hi);
    }

    /** Returns a value from {@code lo} to {@code hi}, both included. */
    default long longBetween(long lo, long hi) {
        return Uniform.longBetween(this, lo, hi);
    }

    /**
     * Returns a value from {@code lo} up to but not including {@code hi}, or {@code lo} if they are equal. Rounding makes a
     * range uneven if it holds only a few representable values.
     */
    default float floatBetween(float lo, float hi) {
        Uniform.requireFiniteRange(lo, hi);
        float value = (float) (lo + ((double) hi - lo) * nextFloat());
        return value < hi ? value : Math.max(lo, Math.nextDown(hi));
    }

    /**
     * Returns a value from {@code lo} up to but not including {@code hi}, or {@code lo} if they are equal. Rounding makes a
     * range uneven if it holds only a few representable values.
     */
    default double doubleBetween(double lo, double hi) {
        Uniform.requireFiniteRange(lo, hi);
        double fraction = nextDouble();
        double value = lo * (1 - fraction) + hi * fraction; // hi - lo could overflow.
        return Math.max(lo, value < hi ? value : Math.nextDown(hi));
    }

    /** Returns true with probability {@code p}, from 0 to 1. A certain outcome draws nothing. */
    default boolean chance(double p) {
        return Uniform.chance(this, p);
    }

    /** Returns a normally distributed value with mean 0 and standard deviation 1. */
    default double nextGaussian() {
        return Geometric.gaussian(this);
    }

    /** Returns a normally distributed value. Both arguments are finite, and the deviation is not negative. */
    default double nextGaussian(double mean, double standardDeviation) {
        if (!Double.isFinite(mean)) {
            throw new IllegalArgumentException("mean=" + mean + " is not finite");
        }
        if (!(standardDeviation >= 0 && Double.isFinite(standardDeviation))) {
            throw new IllegalArgumentException(
                    "standardDeviation=" + standardDeviation + " is not a finite number from 0 up");
        }
        return mean + standardDeviation * nextGaussian();
    }

    /** Returns a unit vector in the plane, with every direction equally likely. */
    default Direction2 direction2() {
        return Geometric.direction2(this);
    }

    /** Returns a unit vector in space, with every direction equally likely. */
    default Direction3 direction3() {
        return Geometric.direction3(this);
    }

    /** Returns one of the items, or nothing if there are none. */
    default <T> Optional<T> sample(List<T> items) {
        if (items.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(items.get(items.size() == 1 ? 0 : Sampling.index(this, items.size() - 1)));
    }

    /** Returns {@code count} different items, or all if there are fewer. Each subset is equally likely, but not each order. */
    default <T> List<T> sampleMultiple(List<T> items, int count) {
        return Sampling.reservoir(this, items, count);
    }

    /**
     * Picks items at random until one passes its own {@link #chance}. With fewer than two items it is {@link #sample}. The
     * probabilities are from 0 to 1, and their mean must be at least 10<sup>-9</sup>. See also {@link #weightedChoice}.
     */
    default <T> Optional<T> weightedSample(List<T> items, ToDoubleFunction<T> probability) {
        return items.size() < 2
                ? sample(items)
                : Optional.of(items.get(Sampling.byRejection(
                        this, items.stream().mapToDouble(probability).toArray())));
    }

    /**
     * Picks an item in proportion to its weight, with one draw. Weights are finite and not negative, and not all 0. With
     * one item or none it draws nothing.
     */
    default <T> Optional<T> weightedChoice(List<T> items, ToDoubleFunction<T> weight) {
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(items.get(Sampling.byShare(
                        this, items.stream().mapToDouble(weight).toArray())));
    }

    /** Puts the items in a random order. */
    default void shuffle(List<?> items) {
        partialShuffle(items, items.size());
    }

    /** Makes the last {@code count} items, or all if there are fewer, a random selection in a random order. */
    default void partialShuffle(List<?> items, int count) {
        int lowest = Sampling.firstShuffled(items, count);
        for (int i = items.size() - 1; i >= lowest; i--) {
            Collections.swap(items, i, Sampling.index(this, i));
        }
    }

    /** Returns a view for APIs that take the JDK's interface. It draws from this generator. */
    default RandomGenerator asRandomGenerator() {
        return JdkAdapter.of(this);
    }
}
