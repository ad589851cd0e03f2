package dev.covey.ecs.internal.schedule;

import dev.covey.ecs.platform.Platform;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on the calling thread and its helpers. Helpers look briefly for the next job, and then park.
 */
@SuppressWarnings("ThreadPriorityCheck") // Yielding is only a hint here. Nothing waits on it.
public final class WorkerPool implements AutoCloseable {
    // About what waking a parked thread costs, so that spinning never wastes much more than it can save.
    private static final long SPIN_NANOS = 50_000;

    private final int threads;
    private final Queue<Job> open = new ConcurrentLinkedQueue<>();
    private final AtomicInteger activeHelpers = new AtomicInteger();
    private final @Nullable HelperThreads helpers;

    public WorkerPool(int threads) {
        helpers = Platform.hasThreads() && threads > 1 ? new HelperThreads(threads - 1) : null;
        this.threads = helpers == null ? 1 : threads;
    }

    public int threads() {
        return threads;
    }

    /**
     * Runs tasks 0 to {@code count - 1}, and returns when all are done. Tasks may call it again. If some throw, it
     * throws what the lowest of them threw.
     *
     * @param meanwhile what the calling thread does before it joins in; it must not throw
     */
    public void run(int count, IntConsumer task, Runnable meanwhile) {
        Job job = new Job(count, task);
        if (Platform.hasThreads() && helpers != null) {
            open.add(job);
            for (int woken = 0; woken < count && enlist(); woken++) {
                helpers.execute(this::help);
            }
        }
        meanwhile.run();
        job.drain();
        open.remove(job);
        job.await();
    }

    @Override
    public void close() {
        if (Platform.hasThreads() && helpers != null) {
            helpers.close();
        }
    }

    private boolean enlist() {
        return activeHelpers.getAndUpdate(active -> Math.min(active + 1, threads - 1)) < threads - 1;
    }

    private void help() {
        do {
            long idleSince = System.nanoTime();
            while (System.nanoTime() - idleSince < SPIN_NANOS) {
                Job job = open.peek();
                if (job == null) {
                    Thread.yield(); // With more threads than cores, one that has work needs this core.
                } else {
                    job.drain();
                    open.remove(job);
                    idleSince = System.nanoTime();
                }
            }
            activeHelpers.decrementAndGet();
        } while (!open.isEmpty() && enlist());
    }

    private static final class Job {
        private final Thread caller = Thread.currentThread();
        private final int count;
        private final IntConsumer task;
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger unfinished;
        private int firstFailed = Integer.MAX_VALUE;
        private @Nullable Throwable failure;

        Job(int count, IntConsumer task) {
            this.count = count;
            this.task = task;
            unfinished = new AtomicInteger(count);
        }

        void drain() {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                try {
                    task.accept(index);
                } catch (RuntimeException | Error e) {
                    fail(index, e);
                } catch (Throwable undeclared) {
                    // Code that javac did not check, such as Lombok's, can throw a checked exception anywhere.
                    fail(index, new UndeclaredThrowableException(undeclared));
                } finally {
                    if (unfinished.decrementAndGet() == 0
                            && Platform.hasThreads()
                            && Thread.currentThread() != caller) {
                        LockSupport.unpark(caller);
                    }
                }
            }
        }

        void await() {
            long start = System.nanoTime();
            while (Platform.hasThreads() && unfinished.get() > 0) {
                if (System.nanoTime() - start < SPIN_NANOS) {
                    Thread.yield();
                } else {
                    LockSupport.park(this);
                }
            }
            if (failure instanceof Error error) {
                throw error;
            } else if (failure instanceof RuntimeException exception) {
                throw exception;
            }
        }

        private synchronized void fail(int index, Throwable thrown) {
            if (index < firstFailed) {
                firstFailed = index;
                failure = thrown;
            }
        }
    }
}
