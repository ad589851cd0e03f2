package dev.covey.ecs.internal.schedule;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The daemons of a {@link WorkerPool}. They start when first needed, and end when they have been idle for a while. */
final class HelperThreads {
    private static final long IDLE_SECONDS = 10;

    private final Queue<Thread> started = new ConcurrentLinkedQueue<>();
    private final ThreadPoolExecutor executor;

    HelperThreads(int count) {
        executor = new ThreadPoolExecutor(
                count, count, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), this::newThread);
        executor.allowCoreThreadTimeOut(true);
    }

    void execute(Runnable work) {
        executor.execute(work);
    }

    /** Waits for all to end. */
    void close() {
        executor.shutdown();
        try {
            for (Thread thread : started) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Thread newThread(Runnable work) {
        started.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
        Thread thread = new Thread(work, "covey-worker-" + (started.size() + 1));
        thread.setDaemon(true);
        started.add(thread);
        return thread;
    }
}
