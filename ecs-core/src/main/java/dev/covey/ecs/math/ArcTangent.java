package dev.covey.ecs.math;

/** The angle of a point. The slope is measured from the nearest of a few known ones, so that a series converges fast. */
final class ArcTangent {
    private static final double PI_TAIL = 1.2246467991473532e-16;

    // The coefficient of each power, negated.
    private static final double A3 = 0.3333333333333293;
    private static final double A5 = -0.19999999999876483;
    private static final double A7 = 0.14285714272503466;
    private static final double A9 = -0.11111110405462356;
    private static final double A11 = 0.09090887133436507;
    private static final double A13 = -0.0769187620504483;
    private static final double A15 = 0.06661073137387531;
    private static final double A17 = -0.058335701337905735;
    private static final double A19 = 0.049768779946159324;
    private static final double A21 = -0.036531572744216916;
    private static final double A23 = 0.016285820115365782;

    private ArcTangent() {}

    static double of(double y, double x) {
        if (Double.isNaN(y) || Double.isNaN(x)) {
            return Double.NaN;
        }
        return Bits.flip(aboveAxis(Math.abs(y), x), Bits.of(y));
    }

    private static double aboveAxis(double y, double x) {
        if (y == 0) {
            return Bits.hasMinus(x) ? Math.PI : 0;
        }
        if (x == 0 || (Double.isInfinite(y) && Double.isFinite(x))) {
            return Math.PI / 2;
        }
        double angle = Double.isInfinite(y) ? Math.PI / 4 : ofSlope(y / Math.abs(x));
        return x < 0 ? Math.PI - (angle - PI_TAIL) : angle;
    }

    private static double ofSlope(double slope) {
        if (slope < 7 / 16.0) {
            return slope - shortfall(slope);
        }
        if (slope < 11 / 16.0) {
            return beyond(0.4636476090008061, 2.2698777452961687e-17, (2 * slope - 1) / (2 + slope)); // A slope of 1/2.
        }
        if (slope < 19 / 16.0) {
            return beyond(Math.PI / 4, PI_TAIL / 4, (slope - 1) / (slope + 1));
        }
        if (slope < 39 / 16.0) {
            return beyond(0.982793723247329, 1.3903311031230998e-17, (slope - 1.5) / (1 + 1.5 * slope)); // Of 3/2.
        }
        return beyond(Math.PI / 2, PI_TAIL / 2, -1 / slope);
    }

    /** Returns a known angle, given as a head and a tail, plus the angle of a small slope. */
    private static double beyond(double head, double tail, double slope) {
        return head - ((shortfall(slope) - tail) - slope);
    }

    /** Returns how much less than a small slope its angle is. */
    private static double shortfall(double slope) {
        double z = slope * slope;
        double zz = z * z;
        double positive = z * (A3 + zz * (A7 + zz * (A11 + zz * (A15 + zz * (A19 + zz * A23)))));
        double negative = zz * (A5 + zz * (A9 + zz * (A13 + zz * (A17 + zz * A21))));
        return slope * (positive + negative);
    }
}
