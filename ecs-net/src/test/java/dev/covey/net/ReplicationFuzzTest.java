package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.SystemFailedException;
import dev.covey.net.internal.connection.Tamperer;
import dev.covey.net.transport.ClientTransport;
import dev.covey.rng.RngComponent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.primitive.IntLists;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * A server and a predicting client play a short game that uses every kind of record and message. An input's first byte says
 * which of them lies and whether the client is of an older build, and the rest is a {@link Tamperer}'s script for what it sends.
 */
public class ReplicationFuzzTest {
    private static final int TICKS = 40;
    private static final int RESTORE_TICK = 32;
    private static final int AFTERMATH_TICKS = 8;
    private static final long FRAME_NANOS = 16_000_000;

    private static final Logger LOG = Logger.getLogger("dev.covey.net");

    @BeforeAll
    public static void fuzzerInitialize() {
        LOG.setLevel(Level.OFF);
    }

    @AfterAll
    static void logAgain() {
        LOG.setLevel(null);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        staysConnected(input);
    }

    @Test
    void aLieThrowsNowhereAndCostsAtMostItsOwnConnection() throws IOException {
        assertThat(staysConnected(new byte[0])).isTrue();
        assertThat(staysConnected(new byte[] {2})).isTrue();
        Corpus.replay("Replication", ReplicationFuzzTest::staysConnected);
    }

    private static boolean staysConnected(byte[] input) {
        boolean serverLies = input.length > 0 && (input[0] & 1) != 0;
        Tamperer liar = new Tamperer(Arrays.copyOfRange(input, Math.min(1, input.length), input.length));
        SimulatedNetwork network = new SimulatedNetwork(1);
        ServerPlugin host = new ServerPlugin(serverLies ? liar.around(network.listen()) : network.listen())
                .replicate(RngComponent.class)
                .replicate(ChildOf.class);
        ClientTransport transport = serverLies ? network.connect() : liar.around(network.connect());
        Plugin guest = input.length > 0 && (input[0] & 2) != 0 ? olderGuest(transport) : guest(transport);
        ClientPlugin bystander = guest(network.connect());
        try (App server = game(host);
                App client = game(guest);
                App other = serverLies ? new App().threads(1) : game(bystander)) {
            Entity spot = populate(server.world());
            for (int tick = 0, end = TICKS; tick < end; tick++) {
                change(server, spot, tick);
                if (tick == RESTORE_TICK) {
                    server.restore(server.snapshot());
                }
                server.tick();
                network.tick();
                play(client, spot, tick);
                other.tick();
                if (status(guest) == ClientPlugin.Status.DISCONNECTED) {
                    end = Math.min(end, tick + AFTERMATH_TICKS);
                }
            }
            if (!serverLies) {
                assertThat(bystander.status()).isEqualTo(ClientPlugin.Status.CONNECTED);
                assertThat(other.world().has(spot, Things.Spot.class)).isTrue();
            }
            return status(guest) == ClientPlugin.Status.CONNECTED;
        } catch (SystemFailedException failed) {
            // A server may name an owner that the game's own systems cannot look up.
            assertThat(serverLies).as(failed.getMessage()).isTrue();
            assertThat(failed.getCause()).isInstanceOfAny(CoveyException.class, IllegalArgumentException.class);
            return false;
        }
    }

    private static ClientPlugin guest(ClientTransport transport) {
        return new ClientPlugin(transport)
                .replicate(RngComponent.class)
                .replicate(ChildOf.class)
                .maxEntityIndex(1000)
                .reconnects(false);
    }

    private static OlderClient olderGuest(ClientTransport transport) {
        return new OlderClient(
                        transport,
                        Things.Everything.class,
                        Things.Bag.class,
                        Things.Skin.class,
                        Things.Score.class,
                        Things.News.class,
                        Things.Spark.class)
                .replicate(RngComponent.class)
                .replicate(ChildOf.class);
    }

    private static ClientPlugin.Status status(Plugin guest) {
        return guest instanceof OlderClient older ? older.status() : ((ClientPlugin) guest).status();
    }

    private static App game(Plugin side) {
        return Runner.addSystems(new App().threads(1).addPlugins(side).initState(ReplicatedStateTest.Phase.LOBBY))
                .addSystems(Schedules.FIXED_UPDATE, PredictedStateTestSystems.inLocal());
    }

    private static Entity populate(World world) {
        Entity spot = world.spawn(new Things.Spot(0, 0), new Things.Pose(1, new Things.Turn(0, 0, 0, 1)));
        world.spawn(new ChildOf(spot), new Things.Follows(spot), new Things.Skin(1, "red"), new Things.Flag());
        Runner.spawn(world, 0);
        world.spawn(new ChildOf(spot), new Things.Skin(2, "blue"), new KeepWhenHidden(), new Disabled());
        return spot;
    }

    private static void change(App server, Entity spot, int tick) {
        World world = server.world();
        world.insert(spot, new Things.Spot(tick, 1));
        if (tick % 3 == 0) {
            // Edits in changes, in whole records as the layout changes, and once in the reliable lane.
            world.insert(spot, new Things.Bag(bag(tick)));
        }
        Entity last = world.children(spot).get(1);
        if (tick % 8 == 0) {
            world.insert(spot, new Teleported(tick));
            world.remove(spot, Things.Skin.class);
            world.insert(spot, new Things.Skin(tick, "anew"));
        }
        switch (tick % 12) {
            case 1 -> world.reorder(last, ChildOf.class, 0);
            case 5 -> world.insert(last, Visibility.only());
            case 7 -> world.nextState(ReplicatedStateTest.Phase.class).set(ReplicatedStateTest.Phase.PLAYING);
            case 11 -> world.remove(last, Visibility.class);
            case 3 -> world.insert(spot, new Things.Health(tick));
            case 9 -> world.remove(spot, Things.Health.class);
            case 2 -> world.insertResource(new Things.Score(tick, 0));
            case 4 -> world.insert(spot, everything(tick, spot));
            case 6 -> server.send(new Things.News(tick, spot));
            case 8 -> server.send(new Things.Spark(tick, spot));
            case 10 -> world.insert(spot, new Things.Label("x".repeat(tick == 22 ? 1200 : 2), tick));
            default -> {}
        }
    }

    private static List<Integer> bag(int tick) {
        List<Integer> items = new ArrayList<>();
        IntStream.range(tick, tick >= 24 ? 300 : 40).forEach(i -> items.add(i * 7919));
        items.add(5, tick);
        return items;
    }

    private static void play(App client, Entity spot, int tick) {
        client.input(new Runner.Keys(tick / 8, 0, tick % 12 == 0));
        if (tick % 4 == 0) {
            client.send(tick % 8 == 0 ? new Things.Request(0, tick, spot, 1, "hi") : new Things.Ping(0, tick));
        }
        client.tick();
        client.present(FRAME_NANOS);
        Interpolation smooth = client.world().resource(Interpolation.class);
        if (client.world().isAlive(spot)) {
            client.world().componentsOf(spot).forEach(value -> smooth.of(spot, value));
        }
    }

    private static Things.Everything everything(int seed, Entity friend) {
        Things.Inner inner = new Things.Inner(seed, 'i');
        return new Things.Everything(
                true,
                (byte) seed,
                (short) seed,
                seed,
                seed,
                seed,
                inner,
                Things.Mood.ANGRY,
                friend,
                "t" + seed,
                new Things.Order.Go(seed, friend),
                Set.of(Things.Mood.CALM),
                Map.of("k", inner),
                IntLists.immutable.of(seed));
    }
}
