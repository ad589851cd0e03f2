package dev.covey.net.internal.simulation;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A simulated network's clock, listeners and clients. A tick only moves the clock: datagrams know when they are due. */
public final class InMemoryNetwork {
    static final int MAX_TICKS_PER_SECOND = 1_000_000;

    private final long seed;
    private final Map<String, SimulatedServer> servers = new ConcurrentHashMap<>();
    private final List<SimulatedClient> clients = new ArrayList<>();
    private volatile LinkConditions conditions = LinkConditions.PERFECT;
    private volatile int ticksPerSecond = 60;
    private final AtomicLong ticks = new AtomicLong();
    private final AtomicLong nanos = new AtomicLong();
    private long nanosRemainder;

    public InMemoryNetwork(long seed) {
        this.seed = seed;
    }

    public synchronized ServerTransport listen(String name) {
        SimulatedServer earlier = servers.get(name);
        if (earlier != null && !earlier.isClosed()) {
            throw new IllegalStateException(
                    "The name \"" + name + "\" is in use. Close its listener first, or listen under another name.");
        }
        SimulatedServer server = new SimulatedServer(this);
        servers.put(name, server);
        return server;
    }

    public synchronized ClientTransport connect(String server) {
        int number = clients.size();
        SimulatedClient client =
                new SimulatedClient(this, "client-" + number, server, FaultRandom.derive(seed, number));
        clients.add(client);
        return client;
    }

    boolean offer(String name, Link link) {
        SimulatedServer server = servers.get(name);
        return server != null && server.offer(link);
    }

    public synchronized List<SimulatedClient> clients() {
        return List.copyOf(clients);
    }

    public synchronized void tick() {
        nanosRemainder += TimeUnit.SECONDS.toNanos(1);
        nanos.addAndGet(nanosRemainder / ticksPerSecond);
        nanosRemainder %= ticksPerSecond;
        ticks.incrementAndGet();
    }

    public long ticks() {
        return ticks.get();
    }

    long nanoTime() {
        return nanos.get();
    }

    public void ticksPerSecond(int rate) {
        Ranges.within("ticksPerSecond", rate, 1, MAX_TICKS_PER_SECOND);
        ticksPerSecond = rate;
    }

    int ticksPerSecond() {
        return ticksPerSecond;
    }

    public void conditions(LinkConditions next) {
        conditions = next;
    }

    LinkConditions conditions() {
        return conditions;
    }
}
