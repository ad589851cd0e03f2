package dev.covey.ecs.math;

/** The logarithm of a double: the power of two is taken out, and log(1 + f) is a series in f / (2 + f). */
final class Logarithm {
    // The head has 32 bits, so its product with an exponent is exact.
    static final double LN2_HEAD = 0x1.62e42feep-1;
    static final double LN2_TAIL = 0x1.a39ef35793c76p-33;

    /** A subnormal number is first multiplied by 2 to this power. */
    static final int SUBNORMAL_SHIFT = 54;

    // The leading 20 bits of fractions: all ones, that of √2, and those of 1.38 and 1.42.
    private static final int ALL = 0xF_FFFF;
    private static final int ROOT_TWO = 0x6_A09C;
    private static final int BELOW_ROOT_TWO = 0x6_147A;
    private static final int ABOVE_ROOT_TWO = 0x6_B851;

    // The coefficient of each power.
    private static final double L2 = 0.6666666666666735;
    private static final double L4 = 0.3999999999940942;
    private static final double L6 = 0.2857142874366239;
    private static final double L8 = 0.22222198432149784;
    private static final double L10 = 0.1818357216161805;
    private static final double L12 = 0.15313837699209373;
    private static final double L14 = 0.14798198605116586;

    private Logarithm() {}

    static boolean isFiniteAt(double value) {
        return value > 0 && value < Double.POSITIVE_INFINITY;
    }

    static double of(double value) {
        if (!isFiniteAt(value)) {
            return value == 0 ? Double.NEGATIVE_INFINITY : value > 0 ? value : Double.NaN;
        }
        int shift = value < Double.MIN_NORMAL ? SUBNORMAL_SHIFT : 0;
        double normal = value * Bits.powerOfTwo(shift);
        int leading = Bits.highWord(normal) & ALL;
        int halved = (ROOT_TWO - 1 - leading) >>> 31;
        int twos = Bits.exponent(normal) - shift + halved;
        long exponentBits = (long) (Bits.BIAS - halved) << Bits.FRACTION_BITS;
        double f = Double.longBitsToDouble(exponentBits | (Bits.of(normal) & Bits.FRACTION)) - 1;
        return twos * LN2_HEAD - (shortfall(f, leading, twos * LN2_TAIL) - f);
    }

    /** Returns f - log(1 + f) - extra, in the form that loses least for this size of f. */
    private static double shortfall(double f, int leading, double extra) {
        if (leading == 0 || leading >= ALL - 1) {
            return f * f * (0.5 - 1 / 3.0 * f) - extra;
        }
        double s = f / (2 + f);
        double z = s * s;
        double zz = z * z;
        double series = z * (L2 + zz * (L6 + zz * (L10 + zz * L14))) + zz * (L4 + zz * (L8 + zz * L12));
        if (leading < BELOW_ROOT_TWO || leading > ABOVE_ROOT_TWO) {
            return s * (f - series) - extra;
        }
        double halfSquare = 0.5 * f * f;
        return halfSquare - (s * (halfSquare + series) + extra);
    }
}
