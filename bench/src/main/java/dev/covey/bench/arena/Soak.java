package dev.covey.bench.arena;

import dev.covey.net.LinkQuality;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A networked arena that runs as fast as it can on a bad simulated link, and is disturbed again and again. */
interface Soak extends AutoCloseable {
    LinkQuality BAD =
            LinkQuality.perfect().loss(0.1).duplicates(0.02).latencyTicks(2).jitterTicks(2);
    int ROWS = 10;

    /** Runs the next tick of every app, and throws if they disagree. */
    void tick(long tick);

    /** Returns what has happened so far. */
    String tally();

    @Override
    void close();

    /** Prints the memory after each tenth of the ticks, and returns whether every thread that the soak started has ended. */
    static boolean run(Supplier<Soak> start, long ticks, PrintStream out) throws InterruptedException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        out.println("| Tick | So far | " + Memory.COLUMNS);
        out.println("|--:|---|" + Memory.RULES);
        try (Soak soak = start.get()) {
            for (long tick = 1; tick <= ticks; tick++) {
                soak.tick(tick);
                if (tick * ROWS % ticks < ROWS) {
                    out.println("| " + tick + " | " + soak.tally() + " | "
                            + Memory.measure().cells());
                }
            }
        }
        List<Thread> started = new ArrayList<>(Thread.getAllStackTraces().keySet());
        started.removeAll(before);
        for (Thread thread : started) {
            thread.join(10_000);
        }
        List<String> leaked =
                started.stream().filter(Thread::isAlive).map(Thread::getName).toList();
        out.println("leaked_threads=" + leaked);
        return leaked.isEmpty();
    }
}
