package dev.covey.postgres.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs one match's tasks in the background, one at a time and in order. One that throws is repeated until it passes. */
public final class Errands {
    private static final long RETRY_MILLIS = 250;

    private final ScheduledExecutorService threads;
    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private @Nullable Runnable poll;
    private boolean isRunning;
    private volatile @Nullable RuntimeException failure;

    public Errands(ScheduledExecutorService threads) {
        this.threads = threads;
    }

    public synchronized void add(Runnable task) {
        tasks.add(task);
        wake();
    }

    /** Sets a task to run after the others. It replaces one that is waiting, so polls never pile up. */
    public synchronized void poll(Runnable task) {
        poll = task;
        wake();
    }

    public Optional<RuntimeException> failure() {
        return Optional.ofNullable(failure);
    }

    private void wake() {
        if (!isRunning) {
            isRunning = true;
            schedule(0);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An errand reports its own outcome.
    private void schedule(long delayMillis) {
        try {
            threads.schedule(this::runNext, delayMillis, TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException e) {
            failure = new IllegalStateException("The ticket queue is closed.", e);
        }
    }

    private void runNext() {
        try {
            for (Runnable task = next(); task != null; task = next()) {
                task.run();
                failure = null;
                if (finishAndYield()) {
                    return;
                }
            }
        } catch (RuntimeException e) {
            failure = e;
            schedule(RETRY_MILLIS);
        }
    }

    private synchronized @Nullable Runnable next() {
        if (tasks.isEmpty() && poll != null) {
            tasks.add(poll);
            poll = null;
        }
        isRunning = !tasks.isEmpty();
        return tasks.peek();
    }

    /** Gives other matches a turn before the next poll. Other tasks run on, so that they end even while the threads close. */
    private synchronized boolean finishAndYield() {
        tasks.remove();
        boolean yields = tasks.isEmpty() && poll != null && !threads.isShutdown();
        if (yields) {
            schedule(0);
        }
        return yields;
    }
}
