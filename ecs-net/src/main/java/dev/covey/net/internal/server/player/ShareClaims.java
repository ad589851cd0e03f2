package dev.covey.net.internal.server.player;

import org.jspecify.annotations.Nullable;

/**
 * Deals out the shares of the clients so that each thread gets those that it had last time, whose data its core still
 * holds. A thread that has run out takes another's from the far end, and keeps it from then on.
 */
final class ShareClaims {
    static final int MAX_SHARES = Long.SIZE;

    private final @Nullable Thread[] lastRunBy = new Thread[MAX_SHARES];
    private long unclaimed;

    /** Starts a round, in which {@link #claim} is called once for each share. */
    synchronized void begin(int shares) {
        unclaimed = -1L >>> (MAX_SHARES - shares);
    }

    synchronized int claim() {
        Thread thread = Thread.currentThread();
        int share = 0;
        for (long left = unclaimed; left != 0; left &= left - 1) {
            share = Long.numberOfTrailingZeros(left);
            if (lastRunBy[share] == thread) {
                break;
            }
        }
        unclaimed &= ~(1L << share);
        lastRunBy[share] = thread;
        return share;
    }
}
