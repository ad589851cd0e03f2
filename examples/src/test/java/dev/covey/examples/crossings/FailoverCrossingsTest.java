package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.Owner;
import dev.covey.net.Sender;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.ToServer;
import dev.covey.net.transport.ServerTransport;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The column of the crossings about a replicated log: elections, lost tails, snapshots, restarts and upgrades. */
class FailoverCrossingsTest {
    private static final long TICK_NANOS = 1_000_000_000 / 60;
    private static final LinkQuality LOSSY =
            LinkQuality.perfect().loss(0.1).duplicates(0.05).latencyTicks(2).jitterTicks(2);

    private Migrations migrations = Migrations.create();

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("crossings.seeds", 2));
    }

    @GameSystem
    static void furnish(World world) {
        Manor.build(world);
        Relay.build(world);
    }

    @GameSystem
    @SuppressWarnings("covey:determinism") // The generator is made anew from the state in each tick.
    static void rearrange(World world, FixedTime time, MessageReader<Visit> visits) {
        visits.forEach(visit -> world.spawn(new Owner(visit.from()), Manor.keysOf(visit.author())));
        if (world.resource(Bustle.class).until() >= time.tick()) {
            SplittableRandom random = new SplittableRandom(
                    time.tick() + world.resource(Bustle.class).seed());
            new Manor(random.nextLong()).disturb(world);
            Relay.disturb(world, random);
            Feuds.disturb(world, random);
            Fleet.disturb(world, random);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyKindOfStateGoesOnAsInATwinThatHasNoLog(long seed) {
        Random random = new Random(seed);
        SimulatedNetwork network = new SimulatedNetwork(seed);
        Screen[] screens = new Screen[3];
        try (App twin = Colony.create(seed).threads(1).addPlugins(new Screen());
                NodeTrio cluster = new NodeTrio(number -> {
                    screens[number] = new Screen();
                    return Colony.create(seed)
                            .addPlugins(screens[number], migrations, new ServerPlugin(network.listen("node" + number)));
                })) {
            for (int round = 0; round < 60; round++) {
                Colony.Order order = new Colony.Order(Colony.Act.values()[random.nextInt(Colony.Act.values().length)]);
                Colony.Pad pad = new Colony.Pad(random.nextInt(3), random.nextBoolean());
                boolean paused = round > 0 && random.nextInt(8) == 0;
                for (App app : List.of(twin, cluster.leader())) {
                    app.send(order);
                    app.paused(paused);
                    if (!paused) {
                        app.input(1, pad);
                    }
                }
                network.tick();
                network.tick();
                twin.update(TICK_NANOS);
                cluster.update(TICK_NANOS);
                cluster.commit();
                for (int number = 0; number < 3; number++) {
                    App node = cluster.apps().get(number);
                    assertThat(node.digest()).as("round %d", round).isEqualTo(twin.digest());
                    node.present(0);
                    screens[number].audit(node.world());
                }
                if (random.nextInt(20) == 0) {
                    upgrade(cluster);
                } else if (random.nextInt(4) == 0) {
                    cluster.leader().send(order);
                    cluster.leader().tick(); // It is never committed.
                    cluster.disturb(random);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void mirrorsKeepWhatTheyShouldAndLearnNoSecret(long seed) {
        Random random = new Random(seed);
        SimulatedNetwork network = new SimulatedNetwork(seed).quality(LOSSY);
        List<App> clients = IntStream.range(0, 3)
                .mapToObj(author -> client(network, author))
                .toList();
        try (NodeTrio cluster = new NodeTrio(number -> server(network.listen("node" + number), seed))) {
            for (int tick = 0; tick < 650; tick++) {
                if (tick < 400 && random.nextInt(50) == 0) {
                    cluster.disturb(random);
                }
                cluster.update(TICK_NANOS);
                network.tick();
                for (int author = 0; author < 3; author++) {
                    App client = clients.get(author);
                    client.input(new Relay.Stride(tick < 400));
                    client.tick();
                    Manor.checkHoldsNoSecret(client.world(), author);
                }
            }
            World server = cluster.leader().world();
            for (int author = 0; author < 3; author++) {
                World client = clients.get(author).world();
                clients.get(author).present(0);
                assertThat(Manor.isMirrored(server, client, author))
                        .as("the manor of %d", author)
                        .isTrue();
                Fleet.auditMirror(server, client);
                Feuds.checkAtTheEnd(server, client);
            }
        }
        clients.forEach(App::close);
    }

    private void upgrade(NodeTrio cluster) {
        String life = Colony.class.getPackageName() + ".Colony.Life";
        migrations = migrations.toVersion(
                migrations.version() + 1,
                step -> step.renameField(life, "points", "health").renameField(life, "health", "points"));
        cluster.takeSnapshot(0);
        IntStream.range(0, 3).forEach(cluster::restart);
        cluster.elect(0);
    }

    private static App server(ServerTransport transport, long seed) {
        App server = new App()
                .threads(1)
                .initState(Manor.Hour.DAWN)
                .insertResource(new Bustle(seed << 20, 350))
                .addPlugins(new ServerPlugin(transport)
                        .replicate(ChildOf.class)
                        .replicate(Transform2.class)
                        .interest(Manor.interest()))
                .addSystems(Schedules.STARTUP, FailoverCrossingsTestSystems.furnish())
                .addSystems(Schedules.FIXED_UPDATE, FailoverCrossingsTestSystems.rearrange());
        Relay.serve(server);
        return server.addPlugins(new Feuds(), TransformPlugin.headless());
    }

    private static App client(SimulatedNetwork network, int author) {
        ClientPlugin plugin = new ClientPlugin(IntStream.range(0, 3)
                .mapToObj(number -> network.connect("node" + number))
                .toList());
        App client = new App()
                .threads(1)
                .initState(Manor.Hour.DAWN)
                .addPlugins(
                        plugin.replicate(ChildOf.class)
                                .replicate(Transform2.class)
                                .token("token" + author),
                        new Relay(),
                        new Feuds(),
                        new TransformPlugin());
        client.send(new Visit(-1, author));
        return client;
    }

    @Resource
    record Bustle(long seed, long until) {}

    @Message
    @ToServer
    record Visit(@Sender int from, int author) {}
}
