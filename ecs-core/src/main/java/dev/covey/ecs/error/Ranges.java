package dev.covey.ecs.error;

import java.time.Duration;

/** Checks a setting against its range. Each method returns the value, or throws an {@link IllegalArgumentException} that names both. */
public final class Ranges {
    private Ranges() {}

    /** Checks that a value is from {@code min} to {@code max}. */
    public static int within(String name, int value, int min, int max) {
        return (int) within(name, (long) value, min, max);
    }

    /** Checks that a value is from {@code min} to {@code max}. */
    public static long within(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw outside(name, value, min, max);
        }
        return value;
    }

    /** Checks that a value is from {@code min} to {@code max}, and so no NaN. */
    public static double within(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw outside(name, plain(value), plain(min), plain(max));
        }
        return value;
    }

    /** Checks that a duration is from {@code min} to {@code max}. */
    public static Duration within(String name, Duration value, Duration min, Duration max) {
        if (value.compareTo(min) < 0 || value.compareTo(max) > 0) {
            throw outside(name, value, min, max);
        }
        return value;
    }

    /** Checks that a value is 1 or more. */
    public static int positive(String name, int value) {
        return (int) positive(name, (long) value);
    }

    /** Checks that a value is 1 or more. */
    public static long positive(String name, long value) {
        if (value < 1) {
            throw new IllegalArgumentException(name + "=" + value + " is not positive");
        }
        return value;
    }

    private static IllegalArgumentException outside(String name, Object value, Object min, Object max) {
        return new IllegalArgumentException(name + "=" + value + " is outside " + min + ".." + max);
    }

    private static String plain(double number) {
        return number == (double) (long) number ? Long.toString((long) number) : Double.toString(number);
    }
}
