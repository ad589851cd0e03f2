package dev.covey.bench;

import dev.covey.bench.game.Game;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** Plays the big game until the JIT has caught up. Fifty systems keep it busy for far longer than JMH's warm-up. */
final class WarmUp {
    private static final int MAX_SECONDS = 60;
    private static final int QUIET_MILLIS_PER_SECOND = 50;

    private WarmUp() {}

    static void play(Game game) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        for (int second = 1; second <= MAX_SECONDS; second++) {
            long compiled = jit.getTotalCompilationTime();
            playOneSecond(game);
            if (jit.getTotalCompilationTime() - compiled < QUIET_MILLIS_PER_SECOND) {
                System.out.println("The JIT was quiet after " + second + " s.");
                return;
            }
        }
        throw new IllegalStateException("The JIT is still busy after " + MAX_SECONDS + " s.");
    }

    private static void playOneSecond(Game game) {
        long end = System.nanoTime() + Duration.ofSeconds(1).toNanos();
        while (System.nanoTime() - end < 0) {
            game.tick();
        }
    }
}
