package dev.covey.inspector.internal.control;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Spaces reads out, so that on average they take a fiftieth of the app's thread, however dear each one is. */
final class Throttle {
    private static final int ELAPSED_PER_SPENT = 50;
    // Time that was not used can be spent at once, so that a click after a quiet spell is answered without delay.
    private static final long MAX_CREDIT_NANOS = 1_000_000_000;
    private static final long MAX_DELAY_NANOS = 2_000_000_000;

    private final Map<String, Long> lastSpent = new HashMap<>();
    private long paidUntil;

    Throttle(long nowNanos) {
        paidUntil = nowNanos - MAX_CREDIT_NANOS;
    }

    synchronized long delayNanos(long nowNanos) {
        return Math.max(0, paidUntil - nowNanos);
    }

    /** Only a cost that comes twice running counts, so that class loading or a collector's pause does not stall the page. */
    synchronized void charge(String read, long nowNanos, long spentNanos) {
        long repeated = Math.min(spentNanos, Objects.requireNonNullElse(lastSpent.put(read, spentNanos), 0L));
        long owed = Math.max(paidUntil - nowNanos, -MAX_CREDIT_NANOS) + repeated * ELAPSED_PER_SPENT;
        paidUntil = nowNanos + Math.min(owed, MAX_DELAY_NANOS);
    }
}
