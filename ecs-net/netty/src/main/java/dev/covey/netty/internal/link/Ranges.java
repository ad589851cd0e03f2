package dev.covey.netty.internal.link;

import java.time.Duration;

/** Checks of numbers that a user gives. */
public final class Ranges {
    /** Leaves room for the wait between two frames of an idle link. */
    private static final Duration MIN_TIMEOUT = Duration.ofMillis(500);

    private static final Duration MAX_TIMEOUT = Duration.ofDays(1);

    private Ranges() {}

    public static int require(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + "=" + value + " is outside " + min + ".." + max);
        }
        return value;
    }

    public static int requirePositive(String name, int value) {
        return require(name, value, 1, Integer.MAX_VALUE);
    }

    public static Duration requireTimeout(String name, Duration value) {
        if (value.compareTo(MIN_TIMEOUT) < 0 || value.compareTo(MAX_TIMEOUT) > 0) {
            throw new IllegalArgumentException(
                    name + "=" + value + " is outside " + MIN_TIMEOUT.toMillis() + " ms..1 day");
        }
        return value;
    }
}
