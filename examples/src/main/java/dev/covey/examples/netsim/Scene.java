package dev.covey.examples.netsim;

import dev.covey.ecs.App;
import dev.covey.net.ServerPlugin;

/** What {@link NetSim} can replicate. The wait for a tick comes on top of each link's round trip. */
public enum Scene {
    /** Seen whole, over a round trip of 100 ms. */
    BODIES(Bodies.TICK_RATE, 3, 1) {
        @Override
        App serve(long seed, int clients, ServerPlugin server) {
            return Bodies.create(seed).addPlugins(server);
        }
    },

    /** Seen around each client's player, over a round trip of 67 ms. */
    HORDE(Horde.TICK_RATE, 1, Horde.PLAYERS) {
        @Override
        App serve(long seed, int clients, ServerPlugin server) {
            return Horde.create(seed, Horde.SIDE, Math.max(Horde.PLAYERS, clients), Horde.ENEMIES)
                    .addPlugins(server.interest(Horde.interest()));
        }
    };

    final int tickRate;
    final int latencyTicks;
    private final int defaultClients;

    Scene(int tickRate, int latencyTicks, int defaultClients) {
        this.tickRate = tickRate;
        this.latencyTicks = latencyTicks;
        this.defaultClients = defaultClients;
    }

    public int defaultClients() {
        return defaultClients;
    }

    /** Returns the server's app. */
    abstract App serve(long seed, int clients, ServerPlugin server);
}
