package dev.covey.web.internal.jdk;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands for {@code java.util.concurrent.CompletableFuture}. */
@SuppressWarnings("NullAway") // A future's value may be null.
public final class WebCompletableFuture<T> implements WebCompletionStage<T> {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean done;
    private @Nullable T value;
    private @Nullable Throwable failure;

    public static <U> WebCompletableFuture<U> completedFuture(U value) {
        WebCompletableFuture<U> future = new WebCompletableFuture<>();
        future.complete(value);
        return future;
    }

    public static <U> WebCompletableFuture<U> supplyAsync(Supplier<U> work, Executor executor) {
        WebCompletableFuture<Boolean> start = new WebCompletableFuture<>();
        WebCompletableFuture<U> outcome = start.thenApply(started -> work.get());
        executor.execute(() -> start.complete(true));
        return outcome;
    }

    public boolean complete(T result) {
        return settle(result, null);
    }

    public boolean completeExceptionally(Throwable thrown) {
        return settle(null, thrown);
    }

    public boolean isDone() {
        return done;
    }

    public T join() {
        if (!done) {
            throw new IllegalStateException("A page cannot wait for a future, as it has one thread. Ask isDone first.");
        } else if (failure != null) {
            throw wrapped(failure);
        }
        return value;
    }

    @Override
    public <U> WebCompletableFuture<U> thenApply(Function<? super T, ? extends U> next) {
        return handle((result, thrown) -> next.apply(join()));
    }

    public <U> WebCompletableFuture<U> thenCompose(Function<? super T, ? extends WebCompletionStage<U>> next) {
        WebCompletableFuture<U> outcome = new WebCompletableFuture<>();
        whenDone(outcome, () -> {
            WebCompletableFuture<U> inner = next.apply(join()).toCompletableFuture();
            inner.whenDone(outcome, () -> outcome.complete(inner.join()));
        });
        return outcome;
    }

    public <U> WebCompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> next) {
        WebCompletableFuture<U> outcome = new WebCompletableFuture<>();
        whenDone(outcome, () -> outcome.complete(next.apply(value, failure)));
        return outcome;
    }

    @Override
    public WebCompletableFuture<T> toCompletableFuture() {
        return this;
    }

    /** Runs a step once this is done. What the step throws fails the dependent future. */
    private void whenDone(WebCompletableFuture<?> dependent, Runnable step) {
        waiting.add(() -> {
            try {
                step.run();
            } catch (RuntimeException | Error thrown) {
                dependent.completeExceptionally(wrapped(thrown));
            }
        });
        runWaiting();
    }

    private boolean settle(@Nullable T result, @Nullable Throwable thrown) {
        if (done) {
            return false;
        }
        done = true;
        value = result;
        failure = thrown;
        runWaiting();
        return true;
    }

    private void runWaiting() {
        while (done && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    private static WebCompletionException wrapped(Throwable thrown) {
        return thrown instanceof WebCompletionException known ? known : new WebCompletionException(thrown);
    }
}
