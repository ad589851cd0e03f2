package dev.covey.net.internal.simulation;

import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** A listener on a simulated network. */
final class SimulatedServer implements ServerTransport {
    private static final int MAX_WAITING_LINKS = 65_536;

    private final InMemoryNetwork network;
    private final ArrayDeque<Link> waiting = new ArrayDeque<>();
    private final OpenLinks links = new OpenLinks();
    private boolean closed;

    SimulatedServer(InMemoryNetwork network) {
        this.network = network;
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Queues a client's link to be accepted, and returns whether there was room. */
    synchronized boolean offer(Link link) {
        if (closed || waiting.size() == MAX_WAITING_LINKS) {
            return false;
        }
        links.add(link);
        return waiting.add(link);
    }

    @Override
    public synchronized @Nullable Link accept() {
        return waiting.poll();
    }

    @Override
    public long nanoTime() {
        return network.nanoTime();
    }

    @Override
    public synchronized void close() {
        closed = true;
        waiting.clear();
        links.closeAll();
    }
}
