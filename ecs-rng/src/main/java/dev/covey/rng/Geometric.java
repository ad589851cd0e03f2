package dev.covey.rng;

import dev.covey.ecs.math.PortableMath;

/** Distributions built on a random point in the unit disc. They use only operations that every JVM rounds alike. */
final class Geometric {
    private Geometric() {}

    /** Marsaglia's polar method. Its second value is dropped, because keeping it would be state. */
    static double gaussian(Rng rng) {
        DiscPoint point = inDisc(rng);
        return point.x() * Math.sqrt(-2 * PortableMath.log(point.squared()) / point.squared());
    }

    static Direction2 direction2(Rng rng) {
        DiscPoint point = inDisc(rng);
        double length = Math.sqrt(point.squared());
        return new Direction2((float) (point.x() / length), (float) (point.y() / length));
    }

    static Direction3 direction3(Rng rng) {
        DiscPoint point = inDisc(rng);
        double scale = 2 * Math.sqrt(1 - point.squared());
        return new Direction3(
                (float) (point.x() * scale), (float) (point.y() * scale), (float) (1 - 2 * point.squared()));
    }

    private static DiscPoint inDisc(Rng rng) {
        double x;
        double y;
        double squared;
        do {
            x = rng.nextSignedDouble();
            y = rng.nextSignedDouble();
            squared = x * x + y * y;
        } while (squared >= 1 || squared == 0);
        return new DiscPoint(x, y, squared);
    }

    private record DiscPoint(double x, double y, double squared) {}
}
