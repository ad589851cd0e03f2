package dev.covey.netty.internal.link;

import io.netty.channel.EventLoop;
import io.netty.util.concurrent.Promise;
import io.netty.util.concurrent.ScheduledFuture;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The links of one transport. One event loop serves them all, so a flush is one wake-up and their state needs no lock. */
public abstract class Endpoint {
    static final String CLOSED_REASON = "The transport is closed.";
    private static final long SWEEP_MILLIS = 100;

    private final EventLoops loops;
    private final boolean ownsLoops;
    private final EventLoop loop;
    private final Timeouts timeouts;
    private final int segmentsPerSecond;
    private final List<LinkDriver> drivers = new ArrayList<>();
    private final LongAdder drops = new LongAdder();
    private final AtomicBoolean flushPending = new AtomicBoolean();
    private final Runnable flushAll = this::flushAll;
    private final AtomicBoolean closing = new AtomicBoolean();
    private final Promise<@Nullable Void> closed;
    private final ScheduledFuture<?> sweeper;
    private boolean finishing;

    Endpoint(@Nullable EventLoops shared, Timeouts timeouts, int segmentsPerSecond) {
        this.timeouts = timeouts;
        this.segmentsPerSecond = segmentsPerSecond;
        this.ownsLoops = shared == null;
        this.loops = shared == null ? new EventLoops(1) : shared;
        this.loop = loops.enrol(this);
        this.closed = loop.newPromise();
        this.sweeper = loop.scheduleWithFixedDelay(this::sweep, SWEEP_MILLIS, SWEEP_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Opens or refuses a link whose handshake is complete. */
    abstract void established(LinkDriver driver);

    /** Closes the sockets that no link owns, and then runs a task. */
    abstract void closeSockets(Runnable then);

    public final EventLoop loop() {
        return loop;
    }

    public final long nanoTime() {
        return System.nanoTime();
    }

    public final long droppedDatagrams() {
        return drops.sum();
    }

    public final void flush() {
        if (flushPending.compareAndSet(false, true)) {
            execute(flushAll);
        }
    }

    public final void close() {
        startClosing();
        awaitClosed();
        if (ownsLoops) {
            loops.close();
        }
    }

    /** Runs a task on the loop. Once the loop has stopped every link has ended, and nothing is left to do. */
    public final void execute(Runnable task) {
        try {
            loop.execute(task);
        } catch (RejectedExecutionException stopped) {
            if (!isClosing()) {
                throw stopped;
            }
        }
    }

    void add(LinkDriver driver) {
        drivers.add(driver);
    }

    void remove(LinkDriver driver) {
        // Later, because the list may be in use further up the stack.
        execute(() -> {
            if (drivers.remove(driver)) {
                closeIfDone();
            }
        });
    }

    final void startClosing() {
        if (closing.compareAndSet(false, true)) {
            execute(() -> {
                finishing = true;
                drivers.forEach(driver -> driver.close(CloseCode.SHUT_DOWN, CLOSED_REASON));
                closeIfDone();
            });
        }
    }

    final void awaitClosed() {
        closed.awaitUninterruptibly(EventLoops.CLOSE_TIMEOUT_MILLIS);
        loops.forget(this);
    }

    final boolean isClosing() {
        return closing.get();
    }

    final Executor resolver() {
        return loops.resolver();
    }

    final Timeouts timeouts() {
        return timeouts;
    }

    final int segmentsPerSecond() {
        return segmentsPerSecond;
    }

    final void countDrop() {
        drops.increment();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void closeIfDone() {
        if (finishing && drivers.isEmpty()) {
            sweeper.cancel(false);
            // The JDK frees a closed channel's port only at the next select, which a scheduled task waits for.
            closeSockets(() -> loop.schedule(() -> closed.trySuccess(null), 1, TimeUnit.NANOSECONDS));
        }
    }

    private void flushAll() {
        flushPending.set(false);
        long now = System.nanoTime();
        for (int i = 0; i < drivers.size(); i++) {
            drivers.get(i).flush(now);
        }
    }

    private void sweep() {
        long now = System.nanoTime();
        for (int i = 0; i < drivers.size(); i++) {
            drivers.get(i).sweep(now);
        }
    }
}
