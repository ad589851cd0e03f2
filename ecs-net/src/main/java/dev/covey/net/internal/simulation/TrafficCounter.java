package dev.covey.net.internal.simulation;

import java.util.concurrent.atomic.AtomicLong;

/** Counts the datagrams of one direction. */
public final class TrafficCounter {
    private final AtomicLong datagrams = new AtomicLong();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong lost = new AtomicLong();

    void countSent(int length) {
        datagrams.incrementAndGet();
        bytes.addAndGet(length);
    }

    void countLost() {
        lost.incrementAndGet();
    }

    public long datagrams() {
        return datagrams.get();
    }

    public long bytes() {
        return bytes.get();
    }

    public long lost() {
        return lost.get();
    }
}
