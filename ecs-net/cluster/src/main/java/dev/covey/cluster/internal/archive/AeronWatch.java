package dev.covey.cluster.internal.archive;

import dev.covey.cluster.internal.setup.NodeSettings;
import io.aeron.archive.client.ArchiveException;
import io.aeron.cluster.service.ClusterTerminationException;
import io.aeron.exceptions.StorageSpaceException;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import org.agrona.ErrorHandler;
import org.agrona.concurrent.AgentTerminationException;
import org.agrona.concurrent.BackoffIdleStrategy;
import org.agrona.concurrent.IdleStrategy;

/** Makes the threads of one start of Aeron, and hears of their errors. Aeron copes with most, and ends a thread for the rest. */
public final class AeronWatch implements ErrorHandler, ThreadFactory {
    private static final long MIN_SLEEP_NANOS = 250_000;
    private static final long MAX_SLEEP_NANOS = 1_000_000;

    private final NodeSettings settings;
    private volatile String lastError = "none";
    private volatile boolean diskIsFull;
    private volatile boolean threadHasEnded;
    private volatile boolean closing;

    public AeronWatch(NodeSettings settings) {
        this.settings = settings;
    }

    /** Returns an idler that sleeps. Aeron's own spin, and would take a core for each thread. */
    public static IdleStrategy idler() {
        return new BackoffIdleStrategy(0, 0, MIN_SLEEP_NANOS, MAX_SLEEP_NANOS);
    }

    @Override
    public void onError(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            diskIsFull |= isLackOfSpace(cause);
        }
        String text = Objects.toString(error.getMessage(), error.toString());
        boolean saysNothing = error instanceof ClusterTerminationException
                || (error instanceof AgentTerminationException && error.getMessage() == null);
        if (!closing && !saysNothing && !text.equals(lastError)) {
            lastError = text;
            settings.log("Aeron: " + text);
        }
    }

    @Override
    public Thread newThread(Runnable agent) {
        return new Thread(() -> {
            try {
                agent.run();
            } finally {
                threadHasEnded = true;
            }
        });
    }

    public boolean diskIsFull() {
        return diskIsFull;
    }

    public boolean threadHasEnded() {
        return threadHasEnded;
    }

    public String lastError() {
        return lastError;
    }

    /** Stops reporting errors, as each part complains when another closes. */
    public void expectClose() {
        closing = true;
    }

    private static boolean isLackOfSpace(Throwable error) {
        return error instanceof StorageSpaceException
                || (error instanceof ArchiveException archive && archive.errorCode() == ArchiveException.STORAGE_SPACE)
                || (error instanceof IOException && StorageSpaceException.isStorageSpaceError(error));
    }
}
