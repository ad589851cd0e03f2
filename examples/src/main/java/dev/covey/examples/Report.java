package dev.covey.examples;

import dev.covey.ecs.App;
import java.io.Console;
import java.util.HexFormat;

/** What the commands print alike. */
final class Report {
    private static final long PROGRESS_NANOS = 100_000_000;

    private Report() {}

    static String digest(long digest) {
        return "digest=" + HexFormat.of().toHexDigits(digest);
    }

    /** Runs ticks, with a progress line if there is a terminal, and returns how many ran per second. */
    static double runTicks(App app, long ticks) {
        Console terminal = System.console();
        app.startup();
        long start = System.nanoTime();
        long shown = start;
        for (long tick = 1; tick <= ticks; tick++) {
            app.tick();
            if (terminal != null && System.nanoTime() - shown > PROGRESS_NANOS) {
                terminal.printf(
                                "\r%-60s",
                                "tick " + tick + " of " + ticks + ", "
                                        + app.world().entityCount() + " alive")
                        .flush();
                shown = System.nanoTime();
            }
        }
        double rate = ticks * 1e9 / Math.max(1, System.nanoTime() - start);
        if (terminal != null) {
            terminal.printf("\r%60s\r", "").flush();
        }
        return rate;
    }
}
