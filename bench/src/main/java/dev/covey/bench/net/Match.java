package dev.covey.bench.net;

import dev.covey.ecs.App;
import dev.covey.examples.netsim.Horde;
import dev.covey.net.LinkQuality;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.failover.LoggedServer;
import org.jspecify.annotations.Nullable;

/** The horde, served by Covey, by Covey under a log, or by Kryo. */
final class Match {
    private static final int WARM_TICKS = 100;

    private final SimulatedNetwork network = new SimulatedNetwork(1)
            .ticksPerSecond(Horde.TICK_RATE)
            .quality(LinkQuality.perfect().latencyTicks(1));
    private final App app;
    private final @Nullable KryoServer kryo;
    private final Audience audience;
    private final int clients;

    Match(String contender, float side, int clients, int enemies, int threads) {
        this.clients = clients;
        app = Horde.create(1, side, clients, enemies).threads(threads);
        kryo = contender.equals("kryo") ? new KryoServer(app.world(), network.listen(), clients + enemies) : null;
        if (kryo == null) {
            app.addPlugins(new ServerPlugin(network.listen()).interest(Horde.interest()));
        }
        if (contender.equals("logged")) {
            LoggedServer node = LoggedServer.of(app);
            node.lead(node::apply);
        }
        audience = new Audience(network, clients);
        bytesPerClientTick(WARM_TICKS);
    }

    /** Runs the part that is timed: the scene's systems, and all that the server does for its clients. */
    void serve() {
        app.tick();
        if (kryo != null) {
            kryo.tick();
        }
    }

    void runClients() {
        network.tick();
        audience.answer();
    }

    double bytesPerClientTick(int ticks) {
        long before = network.bytesSentToClients();
        for (int i = 0; i < ticks; i++) {
            serve();
            runClients();
        }
        return (double) (network.bytesSentToClients() - before) / ticks / clients;
    }
}
