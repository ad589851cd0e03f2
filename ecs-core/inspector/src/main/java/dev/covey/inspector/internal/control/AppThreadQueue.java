package dev.covey.inspector.internal.control;

import dev.covey.ecs.error.CoveyException;
import dev.covey.inspector.internal.http.Refusal;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Work that the server's threads leave for the app's. Each waits for its own, so there is at most one per thread. */
public final class AppThreadQueue {
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();

    /** Has the app's thread do some work, and returns the result. If that thread does not come, the work is never done. */
    <T> T call(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        waiting.add(task);
        try {
            try {
                return task.get(TIMEOUT.toNanos(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException e) {
                if (waiting.remove(task)) {
                    throw new Refusal(
                            Refusal.UNAVAILABLE,
                            "The game has not called tick, update or present for " + TIMEOUT.toSeconds() + " seconds.");
                }
                return task.get();
            }
        } catch (ExecutionException e) {
            throw refusal(Objects.requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            waiting.remove(task);
            Thread.currentThread().interrupt();
            throw new Refusal(Refusal.UNAVAILABLE, "The inspector is closing.");
        }
    }

    int size() {
        return waiting.size();
    }

    /** Returns the next task, or null if none comes in time. Running it never throws. */
    @Nullable
    Runnable poll(Duration wait) throws InterruptedException {
        return waiting.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
    }

    @Nullable
    Runnable poll() {
        return waiting.poll();
    }

    private static Refusal refusal(Throwable cause) {
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        return cause instanceof CoveyException
                ? new Refusal(Refusal.CONFLICT, String.valueOf(cause.getMessage()))
                : new Refusal(Refusal.FAILED, cause.toString());
    }
}
