package dev.covey.netty.internal.link;

import io.netty.channel.EventLoop;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The threads that serve some transports. The loops are in no Netty group, because shutting one down starts a global thread
 * that would outlive {@link #close}.
 */
public final class EventLoops implements AutoCloseable {
    static final long CLOSE_TIMEOUT_MILLIS = 5000;

    private final ThreadFactory names = new DefaultThreadFactory("covey-net", true);
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final List<EventLoop> loops;
    private final ExecutorService resolver = Executors.newSingleThreadExecutor(this::newThread);
    private final Set<Endpoint> endpoints = ConcurrentHashMap.newKeySet();
    private int next;
    private boolean closed;

    public EventLoops(int count) {
        loops = Stream.<EventLoop>generate(() ->
                        new SingleThreadIoEventLoop(null, (ThreadFactory) this::newThread, NioIoHandler.newFactory()))
                .limit(count)
                .toList();
    }

    /** Returns the loop that is to serve an endpoint. */
    synchronized EventLoop enrol(Endpoint endpoint) {
        if (closed) {
            throw new IllegalStateException(
                    "The NetworkThreads are closed. Close them after the transports that use them.");
        }
        endpoints.add(endpoint);
        next = (next + 1) % loops.size();
        return loops.get(next);
    }

    void forget(Endpoint endpoint) {
        endpoints.remove(endpoint);
    }

    /** Returns where host names are looked up, which blocks and so cannot be done on a loop. */
    Executor resolver() {
        return resolver;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The threads are joined instead.
    public void close() {
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
        }
        List<Endpoint> open = List.copyOf(endpoints);
        open.forEach(Endpoint::startClosing);
        open.forEach(Endpoint::awaitClosed);
        resolver.shutdownNow();
        loops.forEach(loop -> loop.shutdownGracefully(0, CLOSE_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS));
        threads.forEach(EventLoops::join);
    }

    private Thread newThread(Runnable task) {
        Thread thread = names.newThread(task);
        threads.add(thread);
        return thread;
    }

    /** Waits even in an interrupted thread, which is often the one that shuts a game down. */
    private static void join(Thread thread) {
        boolean interrupted = Thread.interrupted();
        try {
            thread.join(CLOSE_TIMEOUT_MILLIS);
        } catch (InterruptedException again) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
