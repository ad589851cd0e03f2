package dev.covey.net.internal.peer.join;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.platform.Platform;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where states are saved and patched, so that the game's thread never waits for that if there is another. */
public final class BackgroundWork {
    private final @Nullable Executor given;
    private @Nullable ExecutorService own;

    public BackgroundWork(@Nullable Executor given) {
        this.given = given;
    }

    <T> CompletableFuture<T> start(Supplier<T> work) {
        if (given != null) {
            return CompletableFuture.supplyAsync(work, given);
        }
        if (!Platform.hasThreads()) {
            return CompletableFuture.supplyAsync(work, Runnable::run);
        }
        if (own == null) {
            own = Executors.newSingleThreadExecutor(task -> {
                Thread thread = new Thread(task, "covey-peer-patcher");
                thread.setDaemon(true);
                return thread;
            });
        }
        return CompletableFuture.supplyAsync(work, own);
    }

    /** Returns the result of work that is done, or throws the refusal that ended it. */
    static <T> T resultOf(CompletableFuture<T> done) {
        try {
            return done.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof CoveyException refusal ? refusal : e;
        }
    }

    public void close() {
        if (Platform.hasThreads() && own != null) {
            own.shutdownNow();
        }
    }
}
