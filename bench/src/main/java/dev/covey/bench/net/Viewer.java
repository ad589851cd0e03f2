package dev.covey.bench.net;

import dev.covey.ecs.App;
import dev.covey.ecs.World;
import dev.covey.examples.netsim.Horde;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of the horde's clients, which keeps what its server once sent: in a Covey world, or in objects that Kryo fills. */
final class Viewer {
    static final int WARM_TICKS = 100;

    /** The server's world, as of the last tick that the client gets. */
    final World truth;

    private final String contender;
    private final Tape tape;
    private @Nullable App replica;
    private @Nullable KryoClient reader;

    /** Records a match, which lasts for {@code ticks} after those that {@link #restart} plays. */
    Viewer(String contender, int ticks) {
        this.contender = contender;
        SimulatedNetwork network = new SimulatedNetwork(1)
                .ticksPerSecond(Horde.TICK_RATE)
                .quality(LinkQuality.perfect().latencyTicks(1));
        App server = Horde.create(1, Horde.SIDE, Horde.PLAYERS, Horde.ENEMIES).threads(1);
        truth = server.world();
        KryoServer kryo = isCovey() ? null : new KryoServer(truth, network.listen(), Horde.PLAYERS + Horde.ENEMIES);
        if (kryo == null) {
            server.addPlugins(new ServerPlugin(network.listen()).interest(Horde.interest()));
        }
        tape = new Tape(network.connect().open(), isCovey());
        newClient();
        for (int i = 0; i < WARM_TICKS + ticks; i++) {
            // The last tick only brings what is on its way.
            if (i < WARM_TICKS + ticks - 1) {
                server.tick();
                if (kryo != null) {
                    kryo.tick();
                }
            }
            network.tick();
            tick();
        }
    }

    /** Starts the match again with a new client. */
    void restart() {
        tape.rewind();
        newClient();
        for (int i = 0; i < WARM_TICKS; i++) {
            tick();
        }
    }

    /** Runs the part that is timed: the client takes in a tick's datagrams, brings its entities up to date, and answers. */
    void tick() {
        tape.advance();
        if (replica != null) {
            replica.tick();
        } else {
            reader().tick();
        }
    }

    World world() {
        return Objects.requireNonNull(replica).world();
    }

    KryoClient reader() {
        return Objects.requireNonNull(reader);
    }

    private void newClient() {
        if (isCovey()) {
            replica = new App().threads(1).tickRate(Horde.TICK_RATE).addPlugins(new ClientPlugin(tape.transport()));
        } else {
            reader = new KryoClient(tape.transport().open(), contender.equals("kryoByHand"));
        }
    }

    private boolean isCovey() {
        return contender.equals("covey");
    }
}
