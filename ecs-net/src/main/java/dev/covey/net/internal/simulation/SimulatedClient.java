package dev.covey.net.internal.simulation;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import org.jspecify.annotations.Nullable;

/** A client on a simulated network. Its links share its conditions and its meters. */
public final class SimulatedClient implements ClientTransport, Route {
    /** Nothing arrives before the network's next tick. */
    private static final int BASE_DELAY_TICKS = 1;

    private final Fabric fabric;
    private final String name;
    private final String server;
    private final long seed;
    private final Meter sent = new Meter();
    private final Meter received = new Meter();
    private final OpenLinks links = new OpenLinks();
    private volatile @Nullable Conditions own;
    private long pipes;
    private boolean closed;

    SimulatedClient(Fabric fabric, String name, String server, long seed) {
        this.fabric = fabric;
        this.name = name;
        this.server = server;
        this.seed = seed;
    }

    @Override
    public synchronized Link open() {
        SimulatedLink link = new SimulatedLink(this, pipe(sent), pipe(received), server);
        if (closed) {
            link.endAt(tick(), "The transport is closed.");
        } else if (conditions().partitioned()) {
            link.endAt(tick(), "Cannot reach " + server + ": the network is partitioned.");
        } else if (!fabric.offer(server, link.otherEnd(name))) {
            link.endAt(tick(), "Cannot reach " + server + ": nothing accepts links there.");
        }
        links.add(link);
        return link;
    }

    private Pipe pipe(Meter meter) {
        return new Pipe(this, meter, Dice.derive(seed, pipes++), BASE_DELAY_TICKS);
    }

    public Meter fromClient() {
        return sent;
    }

    public Meter toClient() {
        return received;
    }

    public boolean isOn(Fabric candidate) {
        return fabric.equals(candidate);
    }

    /** Sets this client's conditions, or with null makes it follow the network's. */
    public void conditions(@Nullable Conditions conditions) {
        own = conditions;
    }

    @Override
    public Conditions conditions() {
        Conditions conditions = own;
        return conditions == null ? fabric.conditions() : conditions;
    }

    @Override
    public long tick() {
        return fabric.ticks();
    }

    @Override
    public int ticksPerSecond() {
        return fabric.ticksPerSecond();
    }

    @Override
    public long nanoTime() {
        return fabric.nanoTime();
    }

    @Override
    public synchronized void close() {
        closed = true;
        links.closeAll();
    }
}
