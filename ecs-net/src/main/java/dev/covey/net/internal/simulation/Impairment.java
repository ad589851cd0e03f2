package dev.covey.net.internal.simulation;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.util.ArrayList;
import java.util.List;

/** The links of a real client, under conditions whose ticks follow that client's clock. */
public final class Impairment implements Route {
    private final ClientTransport real;
    private final long seed;
    private final int ticksPerSecond;
    private final long startNanos;
    private final TrafficCounter counter = new TrafficCounter();
    private final List<ImpairedLink> links = new ArrayList<>();
    private volatile LinkConditions conditions = LinkConditions.PERFECT;
    private long pipes;

    public Impairment(ClientTransport real, long seed, int ticksPerSecond) {
        Ranges.within("ticksPerSecond", ticksPerSecond, 1, InMemoryNetwork.MAX_TICKS_PER_SECOND);
        this.real = real;
        this.seed = seed;
        this.ticksPerSecond = ticksPerSecond;
        this.startNanos = real.nanoTime();
    }

    public synchronized Link impair(Link opened) {
        links.removeIf(link -> link.closeReason().isPresent());
        ImpairedLink link = new ImpairedLink(opened, this, pipe(), pipe());
        links.add(link);
        return link;
    }

    private Pipe pipe() {
        return new Pipe(this, counter, FaultRandom.derive(seed, pipes++), 0);
    }

    /** Hands the real links what is due by a tick. */
    public synchronized void release(long tick) {
        for (int i = 0; i < links.size(); i++) {
            links.get(i).release(tick);
        }
    }

    @Override
    public long tick() {
        return Math.round((real.nanoTime() - startNanos) * 1e-9 * ticksPerSecond);
    }

    @Override
    public int ticksPerSecond() {
        return ticksPerSecond;
    }

    @Override
    public LinkConditions conditions() {
        return conditions;
    }

    public void conditions(LinkConditions next) {
        conditions = next;
    }
}
