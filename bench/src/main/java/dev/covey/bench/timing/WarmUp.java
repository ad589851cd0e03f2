package dev.covey.bench.timing;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** Repeats work until the JIT has caught up. Fifty systems keep it busy for far longer than JMH's warm-up. */
public final class WarmUp {
    private static final int MAX_SECONDS = 60;
    private static final int QUIET_MILLIS_PER_SECOND = 50;

    private WarmUp() {}

    public static void untilQuiet(Runnable work) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        for (int second = 1; second <= MAX_SECONDS; second++) {
            long compiled = jit.getTotalCompilationTime();
            repeatForOneSecond(work);
            // The first second is never trusted: a compilation is counted only when it ends.
            if (second > 1 && jit.getTotalCompilationTime() - compiled < QUIET_MILLIS_PER_SECOND) {
                return;
            }
        }
        throw new IllegalStateException("The JIT is still busy after " + MAX_SECONDS + " s.");
    }

    private static void repeatForOneSecond(Runnable work) {
        long end = System.nanoTime() + Duration.ofSeconds(1).toNanos();
        while (System.nanoTime() - end < 0) {
            work.run();
        }
    }
}
