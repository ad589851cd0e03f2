package dev.covey.probe.page;

import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;
import java.util.concurrent.Callable;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Prints a line for each thing that is tried, which must be the same on a JVM and in the page. */
final class Survey {
    private static final double[] EDGES = {
        0, 0.1, 0.49999997f, 0.49999999999999994, 0.5, 1, 1.5, 2, 2.5, 3, 360, 8388609, 0x1p31, 0x1p52 + 1, 0x1p63, 1e30,
        Float.MIN_VALUE, Float.MAX_VALUE, Double.MIN_VALUE, 3 * Double.MIN_VALUE, Double.MAX_VALUE,
        Double.POSITIVE_INFINITY, Double.NaN
    };
    private static final Rng RNG = new WyRand(1);

    static final double[] DOUBLES = DoubleStream.concat(
                    DoubleStream.of(EDGES).flatMap(edge -> DoubleStream.of(edge, -edge)),
                    LongStream.range(0, 80).mapToDouble(i -> (RNG.nextDouble() - 0.5) * (1L << i % 40) / 64))
            .toArray();
    static final long[] LONGS = LongStream.concat(
                    LongStream.of(0, 1, -1, 7, -7, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE),
                    LongStream.range(0, 40).map(i -> RNG.nextLong() >> (i * 3 / 2)))
            .toArray();

    private Survey() {}

    /** Prints a result, or the class of what was thrown. */
    static void show(String name, Callable<?> work) {
        System.out.println(name + " = " + outcomeOf(work));
    }

    /** Prints a result. What is thrown fails the survey. */
    static void print(String name, Object result) {
        System.out.println(name + " = " + result);
    }

    static void unary(String name, DoubleUnaryOperator operator) {
        long hash = 0;
        for (double value : DOUBLES) {
            hash = mix(hash, Double.doubleToLongBits(operator.applyAsDouble(value)));
        }
        print(name, hash);
    }

    static void binary(String name, DoubleBinaryOperator operator) {
        long hash = 0;
        for (double left : DOUBLES) {
            for (double right : DOUBLES) {
                hash = mix(hash, Double.doubleToLongBits(operator.applyAsDouble(left, right)));
            }
        }
        print(name, hash);
    }

    static void whole(String name, LongBinaryOperator operator) {
        long hash = 0;
        for (long left : LONGS) {
            for (long right : LONGS) {
                hash = mix(hash, outcomeOf(() -> operator.applyAsLong(left, right)).hashCode());
            }
        }
        print(name, hash);
    }

    private static String outcomeOf(Callable<?> work) {
        try {
            return String.valueOf(work.call());
        } catch (IndexOutOfBoundsException thrown) {
            return "out of bounds"; // Java leaves the subclass open.
        } catch (Exception thrown) {
            return thrown.getClass().getName();
        }
    }

    private static long mix(long hash, long value) {
        return Long.rotateLeft(hash ^ value, 29) * 0x9E3779B97F4A7C15L;
    }
}
