package dev.covey.examples.arena.online;

import dev.covey.ecs.App;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.arena.Arena;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.function.Supplier;

/**
 * A server in the client's own process and thread, which runs one tick for each of the client's. It opens no port, and the
 * same seed and keys give the same match.
 */
public final class LocalMatch implements ClientTransport {
    private final SimulatedNetwork network = new SimulatedNetwork(0).ticksPerSecond(Arena.TICK_RATE);
    private final ClientTransport client = network.connect();
    private Host host;

    /** Serves an app from {@link Arena#create}. */
    public LocalMatch(App arena) {
        host = new Host(arena, network.listen(), Pass.OPEN, line -> {});
    }

    /** Saves the match and stops the server. A new one, which serves a new app of the same settings, then goes on from the save. */
    public void restart(Supplier<App> arena) {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(host.app(), save);
        host.close();
        host = new Host(arena.get(), network.listen(), Pass.OPEN, line -> {});
        Saves.load(host.app(), new ByteArrayInputStream(save.toByteArray()));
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
