package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.World;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Bag;
import dev.covey.net.Things.Everything;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Inner;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.Mood;
import dev.covey.net.Things.Order;
import dev.covey.net.Things.Pose;
import dev.covey.net.Things.Private;
import dev.covey.net.Things.Score;
import dev.covey.net.Things.Skin;
import dev.covey.net.Things.Slow;
import dev.covey.net.Things.Spot;
import dev.covey.net.Things.Turn;
import dev.covey.net.transport.Link;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.primitive.IntLists;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReplicationTest {
    private final Rig rig = new Rig();
    private final World world = rig.world;

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void spawnsInsertsRemovalsAndDespawnsArriveUnderTheServersIds() {
        Entity entity = world.spawn(new Health(3), new Private(7));
        Entity unseen = world.spawn(new Private(8));
        Player player = rig.join();
        assertThat(player.world().componentsOf(entity)).containsExactly(new Health(3));
        assertThat(player.world().isAlive(unseen)).isFalse();

        world.insert(entity, new Flag(), new Health(4));
        rig.tick();
        assertThat(player.world().componentsOf(entity)).containsExactly(new Flag(), new Health(4));

        world.remove(entity, Health.class);
        rig.tick();
        assertThat(player.world().componentsOf(entity)).containsExactly(new Flag());

        world.remove(entity, Flag.class);
        rig.tick();
        assertThat(player.world().entityCount()).isZero();
    }

    @Test
    void everyKindOfFieldArrivesAndChanges() {
        Player player = rig.join();
        Entity entity = world.spawn();
        SplittableRandom random = new SplittableRandom(5);
        for (int i = 0; i < 200; i++) {
            Everything value = new Everything(
                    random.nextBoolean(),
                    (byte) random.nextInt(),
                    (short) random.nextInt(),
                    i % 3 == 0 ? Integer.MIN_VALUE : random.nextInt(),
                    i % 5 == 0 ? Long.MIN_VALUE : random.nextLong(),
                    i % 7 == 0 ? Float.NaN : random.nextFloat(),
                    new Inner(i % 11 == 0 ? -0.0 : random.nextGaussian(), (char) random.nextInt()),
                    Mood.values()[random.nextInt(3)],
                    i % 2 == 0 ? Entity.NONE : entity,
                    "né🐦" + i / 10,
                    i % 4 == 0 ? new Order.Stay() : new Order.Go(i, entity),
                    i % 6 == 0 ? Set.of() : Set.of(Mood.ANGRY, Mood.CALM),
                    Map.of("k" + i / 3, new Inner(1, 'a')),
                    IntLists.immutable.of(i / 2, -1));
            world.insert(entity, value);
            rig.tick();
            assertThat(player.world().get(entity, Everything.class)).isEqualTo(value);
        }
    }

    @Test
    void aChangeOfOneFieldCostsNeitherTheOthersNorTheList() {
        Entity entity = world.spawn(new Label("x".repeat(500), 0), new Spot(1, 2));
        Player player = rig.join();
        rig.run(500);
        long idle = rig.bytesOver(16);

        world.insert(entity, new Label("x".repeat(500), 1));
        assertThat(rig.bytesOver(16) - idle).isBetween(1L, 24L);
        world.insert(entity, new Flag());
        assertThat(rig.bytesOver(16) - idle).isBetween(1L, 48L);
        assertThat(player.world().get(entity, Label.class)).isEqualTo(world.get(entity, Label.class));
    }

    @Test
    void quantisingAffectsOnlyTheWireAndCountsWhatItClamps() {
        Spot spot = new Spot(1.23456f, 900);
        Pose pose = new Pose(4, new Turn(0.5f, -0.5f, 0.1f, -0.7f));
        Entity entity = world.spawn(spot, pose);
        Player player = rig.join();

        assertThat(world.get(entity, Spot.class)).isEqualTo(spot);
        assertThat(player.world().get(entity, Spot.class))
                .isEqualTo(new Spot(1.234f, 256))
                .isEqualTo(ServerPlugin.quantized(spot));
        Pose arrived = player.world().get(entity, Pose.class);
        assertThat(arrived.heading()).isCloseTo((float) (4 - 2 * Math.PI), within(0.013f));
        assertThat(arrived.turn().w()).isCloseTo(0.7f, within(0.003f));
        assertThat(arrived.turn().x()).isCloseTo(-0.5f, within(0.002f));
        assertThat(rig.serverPlugin.traffic())
                .filteredOn(traffic -> traffic.clamped() > 0)
                .singleElement()
                .satisfies(traffic -> {
                    assertThat(traffic.type()).isEqualTo(Spot.class);
                    assertThat(traffic.bits()).isPositive();
                });
    }

    @Test
    void resourcesComeChangeAndGo() {
        Player player = rig.join();
        world.insertResource(new Score(1, 2));
        rig.tick();
        assertThat(player.world().resource(Score.class)).isEqualTo(new Score(1, 2));
        world.insertResource(new Score(1, 3));
        rig.tick();
        assertThat(player.world().resource(Score.class)).isEqualTo(new Score(1, 3));
        world.removeResource(Score.class);
        rig.tick();
        assertThat(player.world().findResource(Score.class)).isEmpty();
    }

    @Test
    void aSendOnceComponentKeepsTheValueThatEachClientFirstSaw() {
        Entity entity = world.spawn(new Skin(1, "first"), new Health(1));
        Player early = rig.join();
        world.insert(entity, new Skin(2, "second"), new Health(2));
        Player late = rig.join();
        late.world().insert(entity, new Skin(3, "own"));
        world.insert(entity, new Flag());
        rig.run(5);
        assertThat(early.world().componentsOf(entity)).containsExactly(new Flag(), new Health(2), new Skin(1, "first"));
        assertThat(late.world().get(entity, Skin.class)).isEqualTo(new Skin(3, "own"));
        assertThat(rig.join().world().get(entity, Skin.class)).isEqualTo(new Skin(2, "second"));
    }

    @Test
    void aRateLimitedComponentSkipsValuesAndEndsOnTheLast() {
        Entity entity = world.spawn(new Slow(0), new Health(0));
        Player player = rig.join();
        Set<Slow> seen = new HashSet<>();
        for (int i = 1; i <= 100; i++) {
            world.insert(entity, new Slow(i), new Health(i));
            rig.tick();
            seen.add(player.world().get(entity, Slow.class));
            assertThat(player.world().get(entity, Health.class).points()).isEqualTo(i);
        }
        rig.run(10);
        assertThat(seen).hasSizeBetween(10, 11);
        assertThat(player.world().get(entity, Slow.class)).isEqualTo(new Slow(100));
    }

    @Test
    void filtersAndHooksSeeEachChangeOnceHoweverOftenItIsSent() {
        rig.network.quality(LinkQuality.perfect().latencyTicks(4).duplicates(0.5));
        Player player = rig.join();
        List<String> events = new ArrayList<>();
        player.app()
                .addSystems(Schedules.FIXED_UPDATE, ReplicationTest_WatcherSystems.changed(new Watcher(events)))
                .onAdd(Health.class, (world, entity, health) -> events.add("add " + health.points()))
                .onRemove(Health.class, (world, entity, health) -> events.add("remove " + health.points()));
        Entity entity = world.spawn(new Health(1), new Spot(0, 0));
        rig.run(20);
        world.insert(entity, new Spot(5, 5), new Flag());
        rig.run(20);
        world.insert(entity, new Health(2));
        rig.run(20);
        world.despawn(entity);
        rig.run(20);
        assertThat(events).containsExactly("add 1", "changed 1", "changed 2", "remove 2");
    }

    @Test
    void whatAClientAltersIsPutRight() {
        world.insertResource(new Score(1, 1));
        List<Entity> entities = world.spawnBatch(3, new Health(1), new Flag());
        Player player = rig.join();
        rig.run(5);
        player.world().insert(entities.get(0), new Health(99), new Private(1));
        player.world().remove(entities.get(1), Flag.class);
        player.world().despawn(entities.get(2));
        player.world().insertResource(new Score(9, 9));
        rig.tick();
        assertThat(entities)
                .allMatch(entity -> player.holds(entity, new Health(1)) && player.holds(entity, new Flag()));
        assertThat(player.holds(entities.get(0), new Private(1))).isTrue();
        assertThat(player.world().resource(Score.class)).isEqualTo(new Score(1, 1));
    }

    @Test
    void aClientsOwnEntitiesNeverCollideWithTheServers() {
        Player player = rig.join();
        Entity local = player.world().spawn(new Health(-1));
        List<Entity> servers = world.spawnBatch(10, new Health(1));
        rig.tick();
        assertThat(servers).doesNotContain(local).allMatch(entity -> player.holds(entity, new Health(1)));
        assertThat(player.holds(local, new Health(-1))).isTrue();
    }

    @Test
    void aValueThatReturnsWhileAcknowledgementsAreLostDoesNotStick() {
        Entity entity = world.spawn(new Health(1));
        Player player = rig.join();
        rig.run(5);
        world.insert(entity, new Health(2));
        rig.server.tick();
        rig.network.tick();
        rig.network.quality(LinkQuality.perfect().partitioned(true));
        player.app().tick();
        assertThat(player.holds(entity, new Health(2))).isTrue();

        world.insert(entity, new Health(1));
        rig.run(3);
        rig.network.quality(LinkQuality.perfect());
        rig.run(3);
        assertThat(player.holds(entity, new Health(1))).isTrue();
    }

    @Test
    void aClientThatJoinsBetweenAChangeAndItsSendingMatchesTheOther() {
        Entity entity = world.spawn(new Health(1), new Bag(List.of(1)));
        Player first = rig.join();
        Player second = rig.add(plugin -> {});
        second.app().tick();
        rig.network.tick();
        world.insert(entity, new Health(2), new Bag(List.of(1, 2)));
        rig.run(5);
        assertThat(List.of(first, second))
                .allSatisfy(player ->
                        assertThat(player.world().componentsOf(entity)).isEqualTo(world.componentsOf(entity)));
    }

    @Test
    void aLargeFirstStateAndLargeValuesAreSplitAndPaced() {
        rig.network.quality(LinkQuality.perfect().loss(0.1).latencyTicks(2).jitterTicks(2));
        List<Entity> many = world.spawnBatch(30_000, i -> new Object[] {new Health(i), new Spot(i % 200, 0)});
        Bag bag = new Bag(IntStream.range(0, 100_000).boxed().toList());
        Entity large = world.spawn(bag, new Health(0));
        Player player = rig.add(plugin -> {});
        for (int i = 1; player.world().entityCount() <= many.size(); i++) {
            world.insert(large, new Health(i));
            assertThat(rig.bytesOver(1)).isLessThanOrEqualTo(64 * 1024 + Link.MAX_DATAGRAM_BYTES);
            assertThat(i).isLessThan(200);
        }
        assertThat(many).allMatch(entity -> player.holds(entity, world.get(entity, Health.class)));
        rig.until(() -> player.holds(large, world.get(large, Health.class)));
        assertThat(player.holds(large, bag)).isTrue();
    }

    @Test
    void anEntityThatIsTooLargeCostsOnlyThoseWhoSeeItTheirConnection() {
        Player seeing = rig.join();
        Player other = rig.join();
        world.spawn(new Label("x".repeat((16 << 20) + 1), 0), Visibility.only(seeing.id()));
        rig.until(() -> seeing.plugin().status() == ClientPlugin.Status.DISCONNECTED);

        assertThat(seeing.plugin().closeReason().orElseThrow()).contains("too large to replicate");
        assertThat(other.plugin().status()).isEqualTo(ClientPlugin.Status.CONNECTED);
    }

    @Test
    void aLargeStateGetsThroughALongRoundTrip() {
        rig.network.quality(LinkQuality.perfect().latencyTicks(15));
        world.spawnBatch(2000, i -> new Label("x".repeat(100), i));
        Player player = rig.join();
        rig.run(120);
        assertThat(player.world().entityCount()).isEqualTo(2000);
        assertThat(rig.bytesOver(10)).as("all has been acknowledged").isLessThan(500);
    }

    @Test
    void aSendOnceValueDoesNotOutliveTheTimelineThatARestoreAbandons() {
        Player player = rig.join();
        Snapshot before = rig.server.snapshot();
        Entity abandoned = world.spawn(new Skin(1, "abandoned"));
        rig.run(5);

        rig.server.restore(before);
        assertThat(world.spawn(new Skin(2, "present"))).isEqualTo(abandoned);
        rig.run(5);
        assertThat(player.world().get(abandoned, Skin.class)).isEqualTo(new Skin(2, "present"));

        player.world().insert(abandoned, new Skin(3, "own"));
        world.insert(abandoned, new Flag());
        rig.run(5);
        assertThat(player.world().componentsOf(abandoned)).containsExactly(new Flag(), new Skin(3, "own"));
    }

    @Test
    void clientsFollowARestoreOfTheServer() {
        Entity kept = world.spawn(new Health(1));
        Entity returning = world.spawn(new Health(2), new Label("back", 0));
        Player player = rig.join();
        Snapshot before = rig.server.snapshot();
        world.despawn(returning);
        Entity heir = world.spawn(new Health(3));
        world.insert(kept, new Health(4), new Flag());
        rig.run(100);

        rig.server.restore(before);
        rig.run(2);
        assertThat(player.world().entities())
                .containsExactlyInAnyOrder(kept, returning)
                .doesNotContain(heir);
        assertThat(player.world().componentsOf(kept)).containsExactly(new Health(1));
        assertThat(player.world().componentsOf(returning)).isEqualTo(world.componentsOf(returning));
        assertThat(player.app().tickCount()).isEqualTo(rig.server.tickCount());
    }

    @Test
    void servingChangesNothingInTheServersDigest() {
        try (App offline = new App()) {
            for (App app : List.of(offline, rig.server)) {
                app.world().spawn(new Health(1), new Owner(0), new Predicted());
            }
            rig.join();
            while (offline.tickCount() < rig.server.tickCount()) {
                offline.tick();
            }
            assertThat(rig.server.digest()).isEqualTo(offline.digest());
        }
    }

    @Test
    void theBytesAreTheSameOnAnyNumberOfThreads() {
        assertThat(bytesOn(4)).isEqualTo(bytesOn(1));
    }

    private static long bytesOn(int threads) {
        try (Rig rig = new Rig()) {
            rig.server.threads(threads);
            rig.network.quality(LinkQuality.perfect().loss(0.1).latencyTicks(1));
            List<Entity> entities = rig.world.spawnBatch(50, new Spot(0, 0));
            IntStream.range(0, 32).forEach(i -> rig.add(plugin -> {}));
            for (int tick = 0; tick < 60; tick++) {
                for (int i = 0; i < entities.size(); i++) {
                    rig.world.insert(entities.get(i), new Spot(i * tick * 0.01f, tick));
                }
                rig.tick();
            }
            rig.run(30);
            assertThat(rig.players)
                    .allMatch(player -> entities.stream()
                            .allMatch(entity ->
                                    player.holds(entity, ServerPlugin.quantized(rig.world.get(entity, Spot.class)))));
            long spotBits = rig.serverPlugin.traffic().stream()
                    .mapToLong(ComponentTraffic::bits)
                    .sum();
            assertThat(spotBits / 8.0 / rig.network.bytesSentToClients())
                    .as("the fields' share")
                    .isBetween(0.3, 0.95);
            return rig.network.bytesSentToClients();
        }
    }

    record Watcher(List<String> events) {
        @GameSystem
        @Changed(Health.class)
        void changed(Health health) {
            events.add("changed " + health.points());
        }
    }
}
