package dev.covey.web.internal.overlay;

import dev.covey.ecs.math.PortableMath;

/** The functions for which Covey has a JVM's bits. TeaVM would ask the browser, whose last bit may differ. */
final class StrictMathOverlay {
    private StrictMathOverlay() {}

    public static double sin(double radians) {
        return PortableMath.sin(radians);
    }

    public static double cos(double radians) {
        return PortableMath.cos(radians);
    }

    public static double atan(double slope) {
        return PortableMath.atan2(slope, 1.0);
    }

    public static double atan2(double y, double x) {
        return PortableMath.atan2(y, x);
    }

    public static double log(double value) {
        return PortableMath.log(value);
    }
}
