package dev.covey.examples.arena.online;

import dev.covey.ecs.platform.Pacer;
import dev.covey.examples.arena.Arena;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Beats at the arena's tick rate until the process is told to end, which then waits for {@link #close}. */
public final class Metronome implements AutoCloseable {
    private static final long BEAT_NANOS = 1_000_000_000 / Arena.TICK_RATE;
    private static final long MAX_BACKLOG_NANOS = 15 * BEAT_NANOS;
    private static final int MAX_CLOSING_SECONDS = 10;

    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Thread hook = new Thread(this::stop, "arena-shutdown");
    private volatile boolean stopping;
    private long dueNanos;
    private long beats;

    public Metronome() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Waits for the next beat, and returns false if the process is ending or the thread was interrupted. */
    public boolean await() {
        long now = System.nanoTime();
        dueNanos = beats++ == 0 ? now : now + Math.max(dueNanos + BEAT_NANOS - now, -MAX_BACKLOG_NANOS);
        return Pacer.waitUntil(dueNanos) && !stopping;
    }

    public long beats() {
        return beats;
    }

    @Override
    public void close() {
        closed.complete(true);
        if (!stopping) {
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }

    private void stop() {
        stopping = true;
        closed.completeOnTimeout(false, MAX_CLOSING_SECONDS, TimeUnit.SECONDS).join();
    }
}
