package dev.covey.rng;

import dev.covey.ecs.platform.Intrinsics;

/** Unbiased ranges, by Lemire's multiply-and-reject method, and exact chances. */
final class Uniform {
    private Uniform() {}

    static int intBetween(Rng rng, int lo, int hi) {
        requireOrdered(lo, hi);
        int span = hi - lo + 1;
        if (span == 0) {
            return rng.nextInt();
        }
        long product;
        do {
            product = Integer.toUnsignedLong(rng.nextInt()) * Integer.toUnsignedLong(span);
            // The first test spares the division nearly every time.
        } while (Integer.compareUnsigned((int) product, span) < 0
                && Integer.compareUnsigned((int) product, Integer.remainderUnsigned(-span, span)) < 0);
        return lo + (int) (product >>> 32);
    }

    static long longBetween(Rng rng, long lo, long hi) {
        requireOrdered(lo, hi);
        long span = hi - lo + 1;
        return span == 0 ? rng.nextLong() : lo + below(rng, span);
    }

    /** Returns a value below an unsigned bound that is not 0. */
    static long below(Rng rng, long bound) {
        long drawn;
        do {
            drawn = rng.nextLong();
        } while (Long.compareUnsigned(drawn * bound, bound) < 0
                && Long.compareUnsigned(drawn * bound, Long.remainderUnsigned(-bound, bound)) < 0);
        return unsignedMultiplyHigh(drawn, bound);
    }

    static boolean chance(Rng rng, double p) {
        requireProbability(p);
        if (p == 1) {
            return true;
        }
        // Doubling after the cast is exact from one half up, where a double has no bits that low.
        long threshold = p < 0.5 ? (long) (p * 0x1p64) : (long) (p * 0x1p63) << 1;
        // An unsigned comparison, which JDK 17 would compile to two branches if it were spelled compareUnsigned.
        return threshold != 0 && rng.nextLong() + Long.MIN_VALUE < threshold + Long.MIN_VALUE;
    }

    static long unsignedMultiplyHigh(long left, long right) {
        return Intrinsics.multiplyHigh(left, right) + ((left >> 63) & right) + ((right >> 63) & left);
    }

    static void requireProbability(double p) {
        if (!(p >= 0 && p <= 1)) {
            throw new IllegalArgumentException("probability=" + p + " is outside 0..1");
        }
    }

    static void requireFiniteRange(double lo, double hi) {
        if (!(lo <= hi && Double.isFinite(lo) && Double.isFinite(hi))) {
            throw new IllegalArgumentException(
                    lo > hi
                            ? "lo=" + lo + " is above hi=" + hi
                            : "lo=" + lo + " and hi=" + hi + " are not both finite");
        }
    }

    private static void requireOrdered(long lo, long hi) {
        if (lo > hi) {
            throw new IllegalArgumentException("lo=" + lo + " is above hi=" + hi);
        }
    }
}
