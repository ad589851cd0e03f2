package dev.covey.ecs.math;

/** Powers of e: a power of two, times one of 128 steps between 1 and 2, times a series for what is left. */
final class Exponential {
    private static final int STEP_BITS = 7;
    private static final int STEPS = 1 << STEP_BITS;
    private static final double STEP_HEAD = Logarithm.LN2_HEAD / STEPS;
    private static final double STEP_TAIL = Logarithm.LN2_TAIL / STEPS;
    private static final double STEP = STEP_HEAD + STEP_TAIL;

    /** Beyond this power, either way, a double is 0 or infinite. */
    static final double RANGE = 750;

    private static final double FLOAT_RANGE = 110;

    // 2^(i / STEPS).
    private static final double[] HEADS = new double[STEPS];
    private static final double[] TAILS = new double[STEPS];

    static {
        DoubleDouble step = DoubleDouble.of(STEP_HEAD).plus(DoubleDouble.of(STEP_TAIL));
        DoubleDouble factor = DoubleDouble.ONE;
        for (int order = 10; order > 0; order--) {
            factor = factor.times(step).over(order).plus(DoubleDouble.ONE);
        }
        DoubleDouble power = DoubleDouble.ONE;
        for (int i = 0; i < STEPS; i++) {
            HEADS[i] = power.head();
            TAILS[i] = power.tail();
            power = power.times(factor);
        }
    }

    private Exponential() {}

    /** Returns e to the power of {@code head + tail}, where the tail is tiny. */
    static double ofSum(double head, double tail) {
        if (Math.abs(head) < RANGE) {
            double rounded = head * (1 / STEP) + Bits.ROUNDER;
            int steps = (int) Bits.of(rounded);
            double count = rounded - Bits.ROUNDER;
            double r = head - count * STEP_HEAD - count * STEP_TAIL + tail;
            double rr = r * r;
            double growth = r + rr * ((1 / 2.0 + r * (1 / 6.0)) + rr * (1 / 24.0 + r * (1 / 120.0)));
            int i = steps & (STEPS - 1);
            int twos = steps >> STEP_BITS;
            // In two factors, as 2^twos itself may be out of range.
            return (HEADS[i] + (TAILS[i] + HEADS[i] * growth))
                    * Bits.powerOfTwo(twos >> 1)
                    * Bits.powerOfTwo(twos - (twos >> 1));
        }
        return outOfRange(head);
    }

    static float toFloat(double power) {
        if (Math.abs(power) < FLOAT_RANGE) {
            double rounded = power * (1 / STEP) + Bits.ROUNDER;
            int steps = (int) Bits.of(rounded);
            double r = power - (rounded - Bits.ROUNDER) * STEP;
            double scale = HEADS[steps & (STEPS - 1)] * Bits.powerOfTwo(steps >> STEP_BITS);
            return (float) (scale * ((1 + r) + r * r * (1 / 2.0 + r * (1 / 6.0))));
        }
        return (float) outOfRange(power);
    }

    private static double outOfRange(double power) {
        return power > 0 ? Double.POSITIVE_INFINITY : power < 0 ? 0 : Double.NaN;
    }
}
