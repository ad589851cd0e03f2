package dev.covey.ecs.math;

/** The parts of a double. */
final class Bits {
    static final int FRACTION_BITS = 52;
    static final long FRACTION = (1L << FRACTION_BITS) - 1;
    static final int BIAS = 1023;

    /** Adding this rounds a number below 2^51 to an integer, which is then the sum's lowest bits. */
    static final double ROUNDER = 0x1.8p52;

    private Bits() {}

    static long of(double value) {
        return Double.doubleToRawLongBits(value);
    }

    /** Returns the sign, the exponent and 20 bits of the fraction. fdlibm's ranges are bounds on these. */
    static int highWord(double value) {
        return (int) (of(value) >> Integer.SIZE);
    }

    static int exponent(double value) {
        return ((int) (of(value) >> FRACTION_BITS) & 0x7FF) - BIAS;
    }

    static boolean hasMinus(double value) {
        return of(value) < 0;
    }

    /** Negates a value if the highest bit of {@code sign} is set. It has no branch to mispredict. */
    static double flip(double value, long sign) {
        return Double.longBitsToDouble(of(value) ^ (sign & Long.MIN_VALUE));
    }

    /** Takes an exponent from -1022 to 1023. */
    static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + BIAS) << FRACTION_BITS);
    }
}
