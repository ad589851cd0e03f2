package dev.covey.net;

import java.time.Duration;

/** Checks the numbers that a game passes in. */
final class Limits {
    private Limits() {}

    static int within(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + "=" + value + " is outside " + min + ".." + max);
        }
        return value;
    }

    static double within(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(name + "=" + value + " is outside " + min + ".." + max);
        }
        return value;
    }

    /** Returns the nanoseconds of a duration from {@code minMillis} to a day. */
    static long nanos(String name, Duration value, long minMillis) {
        if (value.compareTo(Duration.ofMillis(minMillis)) < 0 || value.compareTo(Duration.ofDays(1)) > 0) {
            throw new IllegalArgumentException(name + "=" + value + " is outside " + minMillis + " ms..1 day");
        }
        return value.toNanos();
    }
}
