package dev.covey.ecs.internal.storage;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Names the present contents of something, so that a snapshot or digest can skip what it has seen before. Numbers are
 * unique across worlds, and never reach a digest or a save.
 */
public final class ContentVersion {
    public static final long UNKNOWN = 0;

    private static final AtomicLong LAST = new AtomicLong();

    private long number;

    public void invalidate() {
        number = UNKNOWN;
    }

    public long get() {
        if (number == UNKNOWN) {
            number = LAST.incrementAndGet();
        }
        return number;
    }

    /** Says that the contents are again those that had this number. */
    public void set(long restored) {
        number = restored;
    }
}
