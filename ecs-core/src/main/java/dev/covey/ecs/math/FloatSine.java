package dev.covey.ecs.math;

/** The sine and cosine of a float. An angle is split into half turns and a rest within ±π/2, so one polynomial serves. */
final class FloatSine {
    private static final float MANY_TURNS = 0x1p20f;

    // The coefficient of each power, for the least relative error up to π/2, which is 2.4e-11.
    private static final double S3 = -0.16666666626147986;
    private static final double S5 = 0.008333331108526727;
    private static final double S7 = -0.00019840868199115286;
    private static final double S9 = 2.7525383837026307e-06;
    private static final double S11 = -2.3888898414250135e-08;

    private FloatSine() {}

    static float sin(float radians) {
        if (Math.abs(radians) < MANY_TURNS) {
            double halves = radians * (1 / Math.PI) + Bits.ROUNDER;
            return afterHalves(Bits.of(halves), minusHalves(radians, halves - Bits.ROUNDER));
        }
        long quarters = QuarterTurns.ofFloat(radians);
        return Float.isFinite(radians) ? ofQuarters(radians < 0 ? -quarters : quarters) : Float.NaN;
    }

    static float cos(float radians) {
        if (Math.abs(radians) < MANY_TURNS) {
            double halves = radians * (1 / Math.PI) + 0.5 + Bits.ROUNDER;
            return afterHalves(Bits.of(halves), minusHalves(radians, halves - Bits.ROUNDER - 0.5));
        }
        return Float.isFinite(radians) ? ofQuarters(QuarterTurns.ofFloat(radians) + (1L << 62)) : Float.NaN;
    }

    private static double minusHalves(double radians, double halves) {
        return radians - halves * (2 * Sine.QUARTER_1) - halves * (2 * Sine.AFTER_1);
    }

    private static float ofQuarters(long quarters) {
        return afterHalves((quarters + (1L << 62)) >>> 63, (double) (quarters << 1) * (Math.PI * 0x1p-64));
    }

    private static float afterHalves(long halves, double rest) {
        double z = rest * rest;
        double zz = z * z;
        double series = (1 + z * S3) + zz * ((S5 + z * S7) + zz * (S9 + z * S11));
        return (float) (Bits.flip(rest, halves << 63) * series);
    }
}
