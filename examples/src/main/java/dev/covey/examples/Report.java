package dev.covey.examples;

import dev.covey.ecs.App;
import java.io.Console;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** What the commands print alike. */
final class Report {
    private static final long PROGRESS_NANOS = 100_000_000;

    private Report() {}

    static String digest(long digest) {
        return "digest=" + HexFormat.of().toHexDigits(digest);
    }

    /** Runs ticks, with a progress line if there is a terminal, and returns how many ran per second. */
    static double runTicks(App app, long ticks) {
        Console terminal = terminal();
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

    // Some JDKs from 22 on have a console even when output is redirected, and a method that says so.
    @SuppressWarnings("SystemConsoleNull")
    private static @Nullable Console terminal() {
        Console console = System.console();
        try {
            return console != null
                            && (Boolean) Console.class.getMethod("isTerminal").invoke(console)
                    ? console
                    : null;
        } catch (ReflectiveOperationException e) {
            return console;
        }
    }
}
