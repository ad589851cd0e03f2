package dev.covey.net.internal.base;

import java.time.Duration;

/** Checks the numbers that a game passes in. Each method returns the value, or throws {@link IllegalArgumentException}. */
public final class Ranges {
    private Ranges() {}

    public static int within(String name, int value, int min, int max) {
        return (int) within(name, (long) value, min, max);
    }

    public static long within(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw outside(name, value, min, max);
        }
        return value;
    }

    public static double within(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw outside(name, value, min, max);
        }
        return value;
    }

    public static int positive(String name, int value) {
        return (int) positive(name, (long) value);
    }

    public static long positive(String name, long value) {
        if (value < 1) {
            throw new IllegalArgumentException(name + "=" + value + " is not positive");
        }
        return value;
    }

    public static double atLeast(String name, double value, double min) {
        if (!Double.isFinite(value) || value < min) {
            throw new IllegalArgumentException(name + "=" + value + " is not a finite number of at least " + min);
        }
        return value;
    }

    /** Returns the nanoseconds of a duration from {@code minMillis} to a day. */
    public static long nanos(String name, Duration value, long minMillis) {
        if (value.compareTo(Duration.ofMillis(minMillis)) < 0 || value.compareTo(Duration.ofDays(1)) > 0) {
            throw outside(name, value, minMillis + " ms", "1 day");
        }
        return value.toNanos();
    }

    private static IllegalArgumentException outside(String name, Object value, Object min, Object max) {
        return new IllegalArgumentException(name + "=" + value + " is outside " + min + ".." + max);
    }
}
