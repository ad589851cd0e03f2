package dev.covey.examples.arena.online;

import dev.covey.ecs.App;
import dev.covey.examples.arena.Arena;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;

/**
 * A server in the client's own process and thread, which runs one tick for each of the client's. It opens no port, and the
 * same seed and keys give the same match.
 */
public final class LocalMatch implements ClientTransport {
    private final SimulatedNetwork network = new SimulatedNetwork(0).ticksPerSecond(Arena.TICK_RATE);
    private final ClientTransport client = network.connect();
    private final Host host;

    /** Serves an app from {@link Arena#create}. */
    public LocalMatch(App arena) {
        host = new Host(arena, network.listen(), Pass.OPEN, line -> {});
    }

    @Override
    public Link open() {
        return client.open();
    }

    @Override
    public long nanoTime() {
        return client.nanoTime();
    }

    /** Runs the server's tick, as the client has finished its own. */
    @Override
    public void flush() {
        host.tick();
        network.tick();
    }

    @Override
    public void close() {
        client.close();
        host.close();
    }
}
