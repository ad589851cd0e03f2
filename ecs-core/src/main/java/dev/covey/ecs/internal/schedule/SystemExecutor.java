package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.storage.AccessGuard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What every schedule of one app runs on, and the settings that decide how but never what it computes. */
public final class SystemExecutor {
    public static final int MAX_THREADS = 1024;

    private final AccessGuard guard;
    private final List<QueryState> directQueries = new ArrayList<>();
    private final List<Runnable> updates = new ArrayList<>();
    private WorkerPool pool =
            new WorkerPool(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
    private long parallelThresholdNanos = 50_000;
    private boolean profiling;
    private @Nullable Consumer<String> tracer;

    public SystemExecutor(AccessGuard guard) {
        this.guard = guard;
    }

    public WorkerPool pool() {
        return pool;
    }

    /** Notes a query that the world hands out, which the threads of a parallel loop may then read. */
    public void keepCurrentInParallelLoops(QueryState query) {
        directQueries.add(query);
    }

    /** Adds what brings up to date something else that those threads may read. */
    public void beforeParallelLoops(Runnable update) {
        updates.add(update);
    }

    /** Runs a parallel loop for a caller that holds the world, which is closed to direct use meanwhile. */
    public void parallelLoop(Runnable loop) {

        if (guard.isInParallelLoop()) {
            loop.run();
            return;
        }
        directQueries.forEach(QueryState::matches);
        for (Runnable update : updates) {
            update.run();
        }
        guard.parallelLoop(true);
        try {
            loop.run();
        } finally {
            guard.parallelLoop(false);
        }
    }

    public void threads(int count) {
        pool.close();
        pool = new WorkerPool(count);
    }

    /** Returns how long work must be expected to take before it is worth other threads. */
    public long parallelThresholdNanos() {
        return parallelThresholdNanos;
    }

    public void parallelThresholdNanos(long nanos) {
        parallelThresholdNanos = nanos;
    }

    public boolean isProfiling() {
        return profiling;
    }

    public void profiling(boolean on) {
        profiling = on;
    }

    public @Nullable Consumer<String> tracer() {
        return tracer;
    }

    /** Sets who is told a system's name after it ran and after its commands applied. Systems then never overlap. */
    public void tracer(@Nullable Consumer<String> listener) {
        tracer = listener;
    }
}
