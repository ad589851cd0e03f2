package dev.covey.ecs.math;

/**
 * Logarithms with more bits than their argument has, which a power needs. A number is a power of two, times one of 128
 * short centres from 0.7 to 1.4, times 1 + r, with r within ±1/256. As 1 is a centre, nothing cancels near it.
 */
final class TableLogarithm {
    private static final int INDEX_BITS = 7;
    private static final int CENTRES = 1 << INDEX_BITS;
    private static final int SPACING_BITS = Bits.FRACTION_BITS - INDEX_BITS;
    private static final long FIRST_CENTRE = 0x3FE6_8000_0000_0000L; // 45/64
    private static final long START = FIRST_CENTRE - (1L << (SPACING_BITS - 1));

    // The inverse of each centre, and its logarithm.
    private static final double[] INVERSES = new double[CENTRES];
    private static final double[] HEADS = new double[CENTRES];
    private static final double[] TAILS = new double[CENTRES];

    static {
        for (int i = 0; i < CENTRES; i++) {
            DoubleDouble log = bySeries(centre(i));
            INVERSES[i] = 1 / centre(i);
            HEADS[i] = log.head();
            TAILS[i] = log.tail();
        }
    }

    private TableLogarithm() {}

    /** Returns about 40 bits of the logarithm of a positive, finite float. */
    static double rough(float value) {
        long bits = Bits.of(value);
        int i = index(bits);
        double r = scaled(bits) * INVERSES[i] - 1;
        double rr = r * r;
        double known = twos(bits) * (Logarithm.LN2_HEAD + Logarithm.LN2_TAIL) + HEADS[i];
        return (known + r) + rr * ((-1 / 2.0 + r * (1 / 3.0)) + rr * (-1 / 4.0 + r * (1 / 5.0)));
    }

    /** Returns a positive, finite base to a power, through about 68 bits of its logarithm. */
    static double power(double base, double exponent) {
        int shift = base < Double.MIN_NORMAL ? Logarithm.SUBNORMAL_SHIFT : 0;
        long bits = Bits.of(base * Bits.powerOfTwo(shift));
        int i = index(bits);
        int twos = twos(bits) - shift;

        // r is held as a short head, whose square is exact, and a tail.
        double offset = scaled(bits) - centre(i);
        double r = offset * INVERSES[i];
        double rHead = DoubleDouble.upperHalf(r);
        double rTail = (offset - rHead * centre(i)) * INVERSES[i];
        double rr = r * r;
        double fromCube = (1 / 3.0 - r * (1 / 4.0))
                + rr * ((1 / 5.0 - r * (1 / 6.0)) + rr * ((1 / 7.0 - r * (1 / 8.0)) + rr * (1 / 9.0)));

        double whole = twos * Logarithm.LN2_HEAD;
        double known = whole + HEADS[i];
        double square = -0.5 * rHead * rHead;
        double near = rHead + square;
        double large = known + near;
        double small = (twos * Logarithm.LN2_TAIL + TAILS[i])
                + (DoubleDouble.sumError(whole, HEADS[i]) + DoubleDouble.sumError(rHead, square))
                + DoubleDouble.sumError(known, near)
                + (rTail - rTail * (rHead + 0.5 * rTail))
                + rr * r * fromCube;
        return exp(exponent, large + small, DoubleDouble.sumError(large, small));
    }

    private static double exp(double factor, double head, double tail) {
        double product = factor * head;
        // Only with a product of 0, or one that is out of range, can the factor be too large for productError.
        boolean needsTail = product != 0 && Math.abs(product) < Exponential.RANGE;
        return Exponential.ofSum(product, needsTail ? DoubleDouble.productError(factor, head) + factor * tail : 0);
    }

    private static int index(long bits) {
        return (int) ((bits - START) >> SPACING_BITS) & (CENTRES - 1);
    }

    private static int twos(long bits) {
        return (int) ((bits - START) >> Bits.FRACTION_BITS);
    }

    private static double scaled(long bits) {
        return Double.longBitsToDouble(bits - ((bits - START) & ~Bits.FRACTION));
    }

    private static double centre(int index) {
        return Double.longBitsToDouble(FIRST_CENTRE + ((long) index << SPACING_BITS));
    }

    /** Sums log(c) = 2 (s + s³/3 + s⁵/5 + …), where s = (c - 1) / (c + 1). */
    private static DoubleDouble bySeries(double centre) {
        DoubleDouble s = DoubleDouble.of(centre - 1).over(centre + 1);
        DoubleDouble square = s.times(s);
        DoubleDouble sum = s;
        DoubleDouble power = s;
        for (int order = 3; Math.abs(power.head()) > 0x1p-72; order += 2) {
            power = power.times(square);
            sum = sum.plus(power.over(order));
        }
        return sum.plus(sum);
    }
}
