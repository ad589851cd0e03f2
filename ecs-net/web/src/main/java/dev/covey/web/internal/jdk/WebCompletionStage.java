package dev.covey.web.internal.jdk;

import java.util.function.Function;

/** Stands for {@code java.util.concurrent.CompletionStage}. */
public interface WebCompletionStage<T> {
    <U> WebCompletionStage<U> thenApply(Function<? super T, ? extends U> next);

    WebCompletableFuture<T> toCompletableFuture();
}
