package dev.covey.net.patch;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.CoveyException;
import dev.covey.net.internal.autosave.ChainFile;
import dev.covey.net.internal.autosave.ChainReader;
import dev.covey.net.internal.autosave.ChainWriter;
import dev.covey.net.internal.autosave.FolderLock;
import dev.covey.net.internal.autosave.SaveBuffer;
import dev.covey.net.internal.patch.FileErrors;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A folder of autosaves, most of them stored as patches on the one before. The game thread only takes a snapshot; a thread
 * of this object writes, patches and reads, in the order of the calls. Each file appears whole or not at all.
 *
 * <p>A failure completes the call's future with a {@link CoveyException} that names the file.
 */
public final class Autosaves implements AutoCloseable {
    private final FolderLock lock;
    private final Path folder;
    private final ChainWriter writer;
    private final ChainReader reader;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(this::newThread);

    private volatile @Nullable Thread workerThread;
    private @Nullable Snapshot waiting;
    private CompletableFuture<Long> lastSave = CompletableFuture.completedFuture(0L);

    private Autosaves(Path folder, AutosaveOptions options) {
        this.folder = folder;
        writer = new ChainWriter(folder, options.settings());
        reader = new ChainReader(folder, options.settings());
        lock = FolderLock.acquire(folder);
    }

    /** Opens a folder with the default options. */
    public static Autosaves open(Path folder) {
        return open(folder, AutosaveOptions.defaults());
    }

    /** Opens a folder, and creates it if need be. It is refused while it is open elsewhere, in any process. */
    public static Autosaves open(Path folder, AutosaveOptions options) {
        return new Autosaves(folder, options);
    }

    /**
     * Takes a snapshot between two ticks, and stores it in the background. The future gives its number. At most one snapshot
     * waits for its turn: a newer one takes its place and its number.
     */
    public synchronized CompletableFuture<Long> save(App app) {
        requireOpen();
        boolean queued = waiting != null;
        waiting = app.snapshot();
        if (!queued) {
            lastSave = inBackground(this::writeWaiting);
        }
        return lastSave.thenApply(number -> number); // A copy, which the caller may cancel.
    }

    /** Lists the numbers of the stored autosaves, oldest first, without reading them. */
    public CompletableFuture<List<Long>> numbers() {
        return inBackground(
                () -> ChainFile.list(folder).stream().map(ChainFile::number).toList());
    }

    /** Rebuilds one autosave. */
    public CompletableFuture<Autosave> read(long number) {
        return inBackground(() -> new Autosave(reader.read(number)));
    }

    /**
     * Rebuilds the newest autosave that is intact, which tells what was {@linkplain Autosave#skipped skipped}. It gives
     * nothing if the folder has none, and fails if all are damaged.
     */
    public CompletableFuture<Optional<Autosave>> readNewest() {
        return inBackground(() -> reader.readNewest().map(Autosave::new));
    }

    /** Waits for the work that was asked for, and frees the folder. It throws if the last save failed. */
    @Override
    public void close() {
        if (Thread.currentThread().equals(workerThread)) {
            throw new IllegalStateException(
                    "Autosaves cannot wait for their own thread. Close them outside a future's callback.");
        }
        CompletableFuture<Long> last;
        CompletableFuture<Void> released;
        synchronized (this) {
            if (worker.isShutdown()) {
                return;
            }
            last = lastSave;
            released = CompletableFuture.runAsync(lock::release, worker);
            worker.shutdown();
        }
        try {
            CompletableFuture.allOf(last, released).join();
        } catch (CompletionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new CoveyException("The autosaves were not all stored. " + cause.getMessage(), cause);
        }
    }

    private long writeWaiting() {
        return writer.append(SaveBuffer.bytesOf(takeWaiting()));
    }

    private synchronized Snapshot takeWaiting() {
        Snapshot snapshot = Objects.requireNonNull(waiting);
        waiting = null;
        return snapshot;
    }

    private synchronized <T> CompletableFuture<T> inBackground(Supplier<T> task) {
        requireOpen();
        return CompletableFuture.supplyAsync(task, worker);
    }

    private void requireOpen() {
        if (worker.isShutdown()) {
            throw new IllegalStateException("The autosaves in " + FileErrors.nameOf(folder) + " are closed.");
        }
    }

    private Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "covey-autosaves");
        thread.setDaemon(true);
        workerThread = thread;
        return thread;
    }
}
