package dev.covey.net.internal.simulation;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import org.jspecify.annotations.Nullable;

/** A client on a simulated network. Its links share its conditions and its counters. */
public final class SimulatedClient implements ClientTransport, Route {
    /** Nothing arrives before the network's next tick. */
    private static final int BASE_DELAY_TICKS = 1;

    private final InMemoryNetwork network;
    private final String name;
    private final String defaultServer;
    private final long seed;
    private final TrafficCounter sent = new TrafficCounter();
    private final TrafficCounter received = new TrafficCounter();
    private final OpenLinks links = new OpenLinks();
    private volatile @Nullable LinkConditions own;
    private long pipes;
    private boolean closed;

    SimulatedClient(InMemoryNetwork network, String name, String server, long seed) {
        this.network = network;
        this.name = name;
        defaultServer = server;
        this.seed = seed;
    }

    @Override
    public Link open() {
        return open(defaultServer);
    }

    @Override
    public synchronized Link open(String server) {
        SimulatedLink link = new SimulatedLink(this, pipe(sent), pipe(received), server);
        if (closed) {
            link.endAt(tick(), "The transport is closed.");
        } else if (conditions().partitioned()) {
            link.endAt(tick(), "Cannot reach " + server + ": the network is partitioned.");
        } else if (!network.offer(server, link.otherEnd(name))) {
            link.endAt(tick(), "Cannot reach " + server + ": nothing accepts links there.");
        }
        links.add(link);
        return link;
    }

    private Pipe pipe(TrafficCounter counter) {
        return new Pipe(this, counter, FaultRandom.derive(seed, pipes++), BASE_DELAY_TICKS);
    }

    public TrafficCounter fromClient() {
        return sent;
    }

    public TrafficCounter toClient() {
        return received;
    }

    public boolean isOn(InMemoryNetwork candidate) {
        return network.equals(candidate);
    }

    /** Sets this client's conditions, or with null makes it follow the network's. */
    public void conditions(@Nullable LinkConditions conditions) {
        own = conditions;
    }

    @Override
    public LinkConditions conditions() {
        LinkConditions conditions = own;
        return conditions == null ? network.conditions() : conditions;
    }

    @Override
    public long tick() {
        return network.ticks();
    }

    @Override
    public int ticksPerSecond() {
        return network.ticksPerSecond();
    }

    @Override
    public long nanoTime() {
        return network.nanoTime();
    }

    @Override
    public synchronized void close() {
        closed = true;
        links.closeAll();
    }
}
