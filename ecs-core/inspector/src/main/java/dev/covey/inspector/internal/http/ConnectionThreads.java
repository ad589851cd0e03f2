package dev.covey.inspector.internal.http;

import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The daemon threads that serve connections. The JDK's server has no time limit, so these give each exchange one. */
final class ConnectionThreads implements Executor, AutoCloseable {
    private static final int THREADS = 8;
    private static final int MAX_WAITING = 64;
    private static final int IDLE_SECONDS = 30;

    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            THREADS,
            THREADS,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MAX_WAITING),
            ConnectionThreads::daemon);
    private final ScheduledThreadPoolExecutor alarms = new ScheduledThreadPoolExecutor(1, ConnectionThreads::daemon);
    private final Duration limit;

    ConnectionThreads(Duration limit) {
        this.limit = limit;
        pool.allowCoreThreadTimeOut(true);
        alarms.setRemoveOnCancelPolicy(true);
        // An exchange that starts during close() is interrupted without an alarm.
        alarms.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "covey-inspector");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void execute(Runnable exchange) {
        // The time starts with the exchange: one that was cancelled while it waited would never close its connection.
        pool.execute(() -> runWithinLimit(exchange));
    }

    @Override
    public void close() {
        pool.shutdownNow();
        alarms.shutdownNow();
    }

    private void runWithinLimit(Runnable exchange) {
        // Cancelling interrupts the worker, which closes the connection that it is blocked on.
        FutureTask<Boolean> task = new FutureTask<>(exchange, true);
        Future<Boolean> alarm = alarms.schedule(() -> task.cancel(true), limit.toNanos(), TimeUnit.NANOSECONDS);
        task.run();
        alarm.cancel(false);
    }
}
