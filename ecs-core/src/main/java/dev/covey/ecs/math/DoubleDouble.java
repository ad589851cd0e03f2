package dev.covey.ecs.math;

/**
 * A number of about 100 bits: a double, and a tail below its last bit. Tables are computed with these. Functions use only
 * the static methods, and so make no garbage.
 */
record DoubleDouble(double head, double tail) {
    static final DoubleDouble ONE = of(1);

    private static final double SPLITTER = 0x1p27 + 1;

    static DoubleDouble of(double value) {
        return new DoubleDouble(value, 0);
    }

    /** Returns exactly what rounding takes from {@code a + b}. */
    static double sumError(double a, double b) {
        double sum = a + b;
        double partOfB = sum - a;
        return (a - (sum - partOfB)) + (b - partOfB);
    }

    /** Returns exactly what rounding takes from {@code a * b}, by Dekker's method. Both must be below 2^995. */
    static double productError(double a, double b) {
        double highA = upperHalf(a);
        double highB = upperHalf(b);
        double lowA = a - highA;
        double lowB = b - highB;
        return highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB;
    }

    /** Rounds to 26 bits, so that the product of two results is exact. */
    static double upperHalf(double value) {
        double spread = value * SPLITTER;
        return spread - (spread - value);
    }

    DoubleDouble plus(DoubleDouble other) {
        return sum(head + other.head, sumError(head, other.head) + tail + other.tail);
    }

    DoubleDouble times(DoubleDouble other) {
        return sum(head * other.head, productError(head, other.head) + head * other.tail + tail * other.head);
    }

    DoubleDouble over(double divisor) {
        double quotient = head / divisor;
        return sum(quotient, (head - quotient * divisor - productError(quotient, divisor) + tail) / divisor);
    }

    private static DoubleDouble sum(double a, double b) {
        return new DoubleDouble(a + b, sumError(a, b));
    }
}
