package dev.covey.rng;

import dev.covey.ecs.math.PortableMath;
import java.util.random.RandomGenerator;

/** An {@link Rng} as the JDK's interface. It overrides the bounded methods, whose defaults a later JDK may change. */
final class JdkAdapter implements RandomGenerator {
    private final Rng rng;

    private JdkAdapter(Rng rng) {
        this.rng = rng;
    }

    // A factory, so that verifying Rng does not load an interface that most Android devices lack.
    static RandomGenerator of(Rng rng) {
        return new JdkAdapter(rng);
    }

    @Override
    public boolean nextBoolean() {
        return rng.nextBoolean();
    }

    @Override
    public void nextBytes(byte[] bytes) {
        rng.nextBytes(bytes);
    }

    @Override
    public int nextInt() {
        return rng.nextInt();
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        if (origin >= bound) {
            throw emptyRange(origin, bound);
        }
        return rng.intBetween(origin, bound - 1);
    }

    @Override
    public long nextLong() {
        return rng.nextLong();
    }

    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        if (origin >= bound) {
            throw emptyRange(origin, bound);
        }
        return rng.longBetween(origin, bound - 1);
    }

    @Override
    public float nextFloat() {
        return rng.nextFloat();
    }

    @Override
    public float nextFloat(float bound) {
        return nextFloat(0, bound);
    }

    @Override
    public float nextFloat(float origin, float bound) {
        if (!(origin < bound)) {
            throw emptyRange(origin, bound);
        }
        return rng.floatBetween(origin, bound);
    }

    @Override
    public double nextDouble() {
        return rng.nextDouble();
    }

    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    @Override
    public double nextDouble(double origin, double bound) {
        if (!(origin < bound)) {
            throw emptyRange(origin, bound);
        }
        return rng.doubleBetween(origin, bound);
    }

    @Override
    public double nextGaussian() {
        return rng.nextGaussian();
    }

    @Override
    public double nextGaussian(double mean, double standardDeviation) {
        return rng.nextGaussian(mean, standardDeviation);
    }

    @Override
    public double nextExponential() {
        return 0 - PortableMath.log(1 - rng.nextDouble());
    }

    private static IllegalArgumentException emptyRange(Number origin, Number bound) {
        return new IllegalArgumentException("bound=" + bound + " is not above origin=" + origin);
    }
}
