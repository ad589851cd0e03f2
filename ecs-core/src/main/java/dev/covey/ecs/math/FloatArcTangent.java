package dev.covey.ecs.math;

/** The angle of a point in floats. One polynomial covers an eighth of a turn, and symmetry the rest, with no branch. */
final class FloatArcTangent {
    private static final int INFINITY = 0x7F80_0000;

    // The coefficient of each power, for the least relative error up to a slope of 1, which is 6.3e-11.
    private static final double A3 = -0.3333333213361323;
    private static final double A5 = 0.1999992723710795;
    private static final double A7 = -0.14284167120680716;
    private static final double A9 = 0.11094502748202283;
    private static final double A11 = -0.08985434741784729;
    private static final double A13 = 0.0725942552151574;
    private static final double A15 = -0.05451573472107072;
    private static final double A17 = 0.03447560215998227;
    private static final double A19 = -0.016299250731757135;
    private static final double A21 = 0.004926273907762116;
    private static final double A23 = -0.0006979423744111915;

    // The axis that is nearest in each eighth of the upper half: right, up, left, up.
    private static final double[] AXES = {0, Math.PI / 2, Math.PI, Math.PI / 2};

    private FloatArcTangent() {}

    static float of(float y, float x) {
        // Without their signs, floats are in the order of their bits.
        int height = Float.floatToRawIntBits(y) & Integer.MAX_VALUE;
        int width = Float.floatToRawIntBits(x) & Integer.MAX_VALUE;
        int steep = (width - height) >>> 31;
        int longer = width + ((height - width) & -steep);
        if (longer == 0 || longer >= INFINITY) {
            return (float) ArcTangent.of(y, x);
        }
        double slope = (double) Float.intBitsToFloat(width ^ height ^ longer) / Float.intBitsToFloat(longer);
        int left = Float.floatToRawIntBits(x) >>> 31;
        double angle = AXES[2 * left + steep] + Bits.flip(ofSlope(slope), (long) (left ^ steep) << 63);
        return (float) Bits.flip(angle, Float.floatToRawIntBits(y));
    }

    private static double ofSlope(double slope) {
        double z = slope * slope;
        double z2 = z * z;
        double z4 = z2 * z2;
        double first = (1 + z * A3) + z2 * (A5 + z * A7);
        double second = (A9 + z * A11) + z2 * (A13 + z * A15);
        double third = (A17 + z * A19) + z2 * (A21 + z * A23);
        return slope * (first + z4 * (second + z4 * third));
    }
}
