package dev.covey.netty;

import dev.covey.ecs.error.Ranges;
import dev.covey.netty.internal.link.EventLoops;

/**
 * Threads for many transports to share, such as a process full of bots. Without them each transport has a thread of its own.
 * One thread serves all the links of a transport.
 */
public final class NetworkThreads implements AutoCloseable {
    private static final int MAX_THREADS = 1024;

    private final EventLoops loops;

    /** Makes from 1 to 1,024 daemon threads, each of which starts when it is first needed. */
    public NetworkThreads(int count) {
        loops = new EventLoops(Ranges.within("count", count, 1, MAX_THREADS));
    }

    EventLoops loops() {
        return loops;
    }

    /** Closes the transports that still use these threads, and waits for the threads to end. */
    @Override
    public void close() {
        loops.close();
    }
}
