package dev.covey.ecs.internal.base;

import java.time.Duration;

/** Turns durations into the numbers that the engine counts in. */
public final class Durations {
    private Durations() {}

    /** Returns the nanoseconds, or the nearest {@code long} if there are too many. */
    public static long saturatedNanos(Duration duration) {
        try {
            return duration.toNanos();
        } catch (ArithmeticException tooMany) {
            return duration.isNegative() ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
    }
}
