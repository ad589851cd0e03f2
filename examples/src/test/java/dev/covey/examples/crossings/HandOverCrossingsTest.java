package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.GroupLabel;
import dev.covey.ecs.InDisabledTree;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.GlobalTransform3;
import dev.covey.examples.crossings.Colony.Act;
import dev.covey.examples.crossings.Colony.Order;
import dev.covey.net.LinkQuality;
import dev.covey.net.SimulatedNetwork;
import dev.covey.zones.Arrived;
import dev.covey.zones.Departed;
import dev.covey.zones.HandOver;
import dev.covey.zones.ZoneGateway;
import dev.covey.zones.ZonePlugin;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The column of hand-overs. Two colonies hand each other whatever they have, while they are killed and restarted. The model is a
 * description of each group as it leaves, which it must have when it arrives. Run with -Dcrossings.seeds=N for more.
 */
class HandOverCrossingsTest {
    private static final int TICKS = 150;
    private static final long TICK_NANOS = 1_000_000_000 / 60;

    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("crossings.seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyKindOfStateArrivesOnceAndAsItLeft(long seed) {
        Random random = new Random(seed);
        SimulatedNetwork network =
                new SimulatedNetwork(seed).quality(LinkQuality.perfect().loss(0.1));
        try (Side west = new Side("west", "east", 2 * seed, network);
                Side east = new Side("east", "west", 2 * seed + 1, network)) {
            for (int tick = 0; tick < TICKS || !west.isSettled() || !east.isSettled(); tick++) {
                assertThat(tick).isLessThan(10 * TICKS);
                for (Side side : List.of(west, east)) {
                    if (tick < TICKS) {
                        side.disturb(random);
                    }
                    side.tick();
                }
                network.tick();
            }
            assertThat(west.customs.arrived).isNotEmpty().isEqualTo(east.customs.left);
            assertThat(east.customs.arrived).isNotEmpty().isEqualTo(west.customs.left);
        }
    }

    // It leaves out the references that cannot cross, and what a boat may have from a parent that stays, which the
    // fleet audits.
    private static List<String> describe(World world, Entity root) {
        List<Entity> group = new ArrayList<>(List.of(root));
        for (int next = 0; next < group.size(); next++) {
            world.children(group.get(next)).stream()
                    .filter(child -> !world.has(child, TransientEntity.class))
                    .forEach(group::add);
        }
        List<String> lines = new ArrayList<>();
        for (Entity member : group) {
            Stream.concat(world.componentsOf(member).stream(), world.linksOf(member).stream())
                    .filter(value ->
                            isOwn(value) && !(value instanceof Disabled && world.has(member, GlobalTransform2.class)))
                    .flatMap(value -> describe(value, group))
                    .sorted()
                    .forEach(text -> lines.add(group.indexOf(member) + " " + text));
        }
        return lines;
    }

    private static Stream<String> describe(Object value, List<Entity> group) {
        DataType<?> type = World.handleOfValue(value).type();
        boolean[] crosses = {false};
        Object placed = type.valueType().freeze(value, bits -> {
            int place = group.indexOf(Entity.fromBits(bits));
            crosses[0] |= place < 0;
            return place < 0 ? 1000 : place;
        });
        return crosses[0] && (type.is(Trait.RELATIONSHIP) || type.is(Trait.LINK))
                ? Stream.empty()
                : Stream.of(type.describe(placed));
    }

    private static boolean isOwn(Object value) {
        DataType<?> type = World.handleOfValue(value).type();
        return !type.is(Trait.TRANSIENT)
                && type.annotation(GroupLabel.class).isEmpty()
                && !List.of(HandOver.class, InDisabledTree.class, GlobalTransform2.class, GlobalTransform3.class)
                        .contains(type.javaClass());
    }

    @Message
    record Banish(int choice, String zone) {}

    /** Describes what leaves and what arrives. It only looks on. */
    static final class Customs {
        final List<List<String>> left = new ArrayList<>();
        final List<List<String>> arrived = new ArrayList<>();

        @GameSystem
        void inspect(World world, MessageReader<Arrived> arrivals) {
            arrivals.forEach(arrival -> arrived.add(describe(world, arrival.entity())));
        }

        @GameSystem
        void banish(World world, MessageReader<Banish> orders) {
            List<Entity> candidates = world.entities().stream()
                    .filter(entity -> !world.has(entity, TransientEntity.class))
                    .filter(entity -> world.has(entity, Colony.Life.class)
                            || world.has(entity, GlobalTransform2.class)
                            || world.has(entity, Warren.Burrow.class))
                    .toList();
            for (Banish order : orders) {
                if (!candidates.isEmpty()) {
                    world.insert(candidates.get(order.choice() % candidates.size()), HandOver.to(order.zone()));
                }
            }
        }
    }

    /** One colony's process. It is saved in the tick of each step of a hand-over, so a kill takes back only other things. */
    private final class Side implements AutoCloseable {
        final Customs customs = new Customs();

        private final String zone;
        private final String other;
        private final long seed;
        private final SimulatedNetwork network;
        private final Warren warren;
        private byte[] disk = {};
        private App app;
        private ZoneGateway gateway;
        private Recorder recorder;
        private Screen screen;
        private MessageReader<Departed> departures;

        Side(String zone, String other, long seed, SimulatedNetwork network) {
            this.zone = zone;
            this.other = other;
            this.seed = seed;
            this.network = network;
            // Ids repeat from zone to zone, so copies of one generator could too.
            warren = new Warren(folder.resolve(zone), (int) seed);
            open();
        }

        void disturb(Random random) {
            switch (random.nextInt(40)) {
                case 0 -> {
                    close();
                    open();
                }
                case 1 -> app.threads(1 + random.nextInt(4)).parallelThreshold(Duration.ZERO);
                case 2 -> app.world().compact();
                case 3 -> app.restore(app.snapshot());
                default -> {}
            }
            app.send(new Order(Act.values()[random.nextInt(Act.values().length)]));
            if (random.nextInt(3) == 0) {
                app.send(new Banish(random.nextInt(1000), other));
            }
        }

        // The colony's books hear of a departure in the next tick.
        void tick() {
            app.update(TICK_NANOS);
            screen.audit(app.world());
            if (departures.isEmpty()) {
                Colony.audit(app.world());
                warren.audit(app.world());
            }
            departures.clear();
        }

        boolean isSettled() {
            return gateway.status(other).waiting() == 0;
        }

        @Override
        public void close() {
            recorder.close();
            try (App viewer = game(new Customs());
                    Playback playback = Replay.read(replay()).play(viewer)) {
                assertThat(playback.verify()).isEmpty();
                assertThat(viewer.digest()).isEqualTo(app.digest());
            }
            app.close();
        }

        private void open() {
            screen = new Screen();
            gateway = new ZoneGateway(network.listen(zone), network.connect(), "a password for tests")
                    .neighbour(other, List.of(other), List.of())
                    .saveWith(saved -> {
                        ByteArrayOutputStream out = new ByteArrayOutputStream();
                        Saves.write(saved, out);
                        disk = out.toByteArray();
                        return CompletableFuture.completedFuture(true);
                    });
            app = game(customs).addPlugins(screen, gateway);
            if (disk.length > 0) {
                Saves.load(app, new ByteArrayInputStream(disk));
            }
            departures = app.pluginAccess().messages(Departed.class);
            recorder = Recorder.start(app, replay(), RecordOptions.defaults().digestEvery(1));
        }

        private App game(Customs officers) {
            return Colony.create(seed)
                    .addPlugins(new ZonePlugin(zone, other), warren)
                    .addSystems(Schedules.FIXED_PRE_UPDATE, HandOverCrossingsTest_CustomsSystems.inspect(officers))
                    .addSystems(Schedules.FIXED_POST_UPDATE, HandOverCrossingsTest_CustomsSystems.banish(officers))
                    .onRemove(HandOver.class, (world, entity, request) -> officers.left.add(describe(world, entity)));
        }

        private Path replay() {
            return folder.resolve(zone + ".replay");
        }
    }
}
