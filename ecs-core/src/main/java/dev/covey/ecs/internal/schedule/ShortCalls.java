package dev.covey.ecs.internal.schedule;

/**
 * Decides when a young system's rows are given to its loop a few at a time. The JIT compiles a method after some hundreds of calls, or
 * else after some 60,000 turns of its loop. With one call for each table, a small game's loops would be interpreted for seconds.
 */
final class ShortCalls {
    static final int ROWS_EACH = 32;

    /** A loop over this many rows is compiled within a few runs anyway, and should be compiled as a long one. */
    static final int SOON_COMPILED_ROWS = 10_000;

    // In the first runs the compiler is busy with the systems themselves, and more calls would only slow the slowest
    // ticks.
    private int runsToWait = 2;
    // A little more than the 600 calls after which the JIT's second compiler takes a method.
    private int callsLeft = 700;

    /** Returns whether a run over this many rows is to be made of short calls, and counts it. */
    boolean take(int rows) {
        if (callsLeft <= 0 || rows >= SOON_COMPILED_ROWS) {
            return false;
        }
        if (runsToWait > 0) {
            runsToWait--;
            return false;
        }
        callsLeft -= 1 + rows / ROWS_EACH;
        return true;
    }
}
