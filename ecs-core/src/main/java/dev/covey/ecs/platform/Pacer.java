package dev.covey.ecs.platform;

import java.util.concurrent.TimeUnit;

/**
 * Waits for the next tick of a loop that has no window to pace it. It is on time on Windows too, where
 * {@code LockSupport.parkNanos} wakes only every 15.6 ms, and it never spins. {@code App.run} uses it.
 *
 * <pre>{@code
 * for (long due = System.nanoTime(); app.tickCount() < 3 && Pacer.waitUntil(due); due += 20_000_000) {
 *     app.tick();
 * }
 * }</pre>
 */
public final class Pacer {
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private Pacer() {}

    /**
     * Returns once {@link System#nanoTime} has reached a value, or the thread is interrupted.
     *
     * @return false if the thread is interrupted, which it then stays
     */
    public static boolean waitUntil(long nanoTime) {
        return waitUntil(nanoTime, WaitClock.SYSTEM, WINDOWS);
    }

    static boolean waitUntil(long nanoTime, WaitClock clock, boolean windows) {
        // Either kind of wait can end early, as when a worker has left this thread a permit.
        while (!Thread.currentThread().isInterrupted()) {
            long left = nanoTime - clock.nanoTime();
            if (left <= 0) {
                return true;
            }
            if (windows) {
                clock.sleep(fineMillis(left));
            } else {
                clock.park(left);
            }
        }
        return false;
    }

    /** HotSpot sets Windows' timer to 1 ms during a sleep, unless the sleep is a multiple of 10 ms. It never does for a park. */
    private static long fineMillis(long nanos) {
        long millis = Math.max(1, TimeUnit.NANOSECONDS.toMillis(nanos));
        return millis % 10 == 0 ? millis - 1 : millis;
    }
}
