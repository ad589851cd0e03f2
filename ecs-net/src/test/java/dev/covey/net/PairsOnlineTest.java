package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.LinkSource;
import dev.covey.ecs.LinkType;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Runner.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairsOnlineTest {
    private Rig rig = new Rig();

    @Component
    @LinkType
    @Replicated
    record Hunts(Entity prey, int ticks) {}

    @Component
    @LinkType(oneToOne = true, symmetric = true)
    @Replicated
    record Duels(Entity foe, int round) {}

    @Component
    @LinkType
    @Replicated(ownerOnly = true)
    record Suspects(Entity whom) {}

    @Component
    @LinkType
    record Recalls(Entity whom, int ticks) {}

    @Component
    @Replicated
    record Quarry(Entity prey) {}

    @GameSystem
    static void aim(Entity self, Quarry quarry, Owner owner, Inputs<Keys> inputs, Commands commands) {
        Keys keys = inputs.of(owner.client());
        if (keys.right() > 0) {
            commands.link(self, new Hunts(quarry.prey(), 0));
        } else if (keys.right() < 0) {
            commands.unlink(self, Hunts.class, quarry.prey());
        }
        if (keys.fire()) {
            commands.spawn(new Place(0, 0), owner, new Predicted()).then((world, hound) -> {
                world.link(hound, new Hunts(quarry.prey(), 0));
                world.link(self, new Hunts(hound, 0));
            });
        }
    }

    @GameSystem
    static void stalk(PairsOnlineTest_HuntsMut hunts) {
        hunts.ticks(hunts.ticks() + 1);
    }

    @GameSystem
    static void brood(PairsOnlineTest_RecallsMut recalls) {
        recalls.ticks(recalls.ticks() + 1);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aClientEndsUpWithThePairsWhoseEndsItSees(int seed) {
        Random random = new Random(seed);
        Player player = rig.join();
        rig.network.quality(LinkQuality.perfect().loss(0.3).latencyTicks(2).jitterTicks(5));
        World world = rig.world;
        List<Entity> all = new ArrayList<>(world.spawnBatch(12, new Place(0, 0)));
        for (int step = 0; step < 600; step++) {
            Entity one = all.get(random.nextInt(all.size()));
            Entity other = all.get((all.indexOf(one) + 1 + random.nextInt(all.size() - 1)) % all.size());
            switch (random.nextInt(12)) {
                case 0 -> {
                    world.despawn(one);
                    all.set(all.indexOf(one), world.spawn(new Place(0, 0)));
                }
                case 1 -> world.insert(one, Visibility.only());
                case 2, 3 -> world.remove(one, Visibility.class);
                case 4, 5 -> world.unlink(one, Hunts.class, other);
                case 6, 7 -> world.link(one, new Duels(other, step));
                default -> world.link(one, new Hunts(other, step));
            }
            if (random.nextBoolean()) {
                rig.tick();
                assertThat(player.world().entities())
                        .allMatch(entity -> player.world().has(entity, Place.class));
            }
        }
        rig.run(120);
        List<Entity> seen =
                all.stream().filter(each -> !world.has(each, Visibility.class)).toList();
        assertThat(player.world().entities()).containsExactlyInAnyOrderElementsOf(seen);
        for (Entity entity : seen) {
            assertThat(player.world().linksOf(entity))
                    .isEqualTo(world.linksOf(entity).stream()
                            .filter(link ->
                                    seen.contains(link instanceof Hunts hunts ? hunts.prey() : ((Duels) link).foe()))
                            .toList());
        }
    }

    @Test
    void nothingIsSentOfAPairWithAHiddenOrUnreplicatedEnd() {
        Player player = rig.join();
        rig.server.addSystems(Schedules.FIXED_UPDATE, PairsOnlineTestSystems.stalk());
        Entity own = rig.world.spawn(new Place(0, 0), new Owner(player.id()));
        Entity spy = rig.world.spawn(new Place(0, 0), Visibility.only());
        Entity ghost = rig.world.spawn();
        rig.run(60);
        long idle = rig.bytesOver(60);
        rig.world.link(own, new Hunts(spy, 0));
        rig.world.link(spy, new Hunts(own, 0));
        rig.world.link(own, new Hunts(ghost, 0));
        rig.world.link(own, new Recalls(spy, 0));
        rig.run(10);
        assertThat(player.world().linksOf(own)).isEmpty();
        assertThat(player.app().pluginAccess().watch(LinkSource.class).blocks()).isEmpty();
        assertThat(rig.bytesOver(60)).isLessThanOrEqualTo(idle + 60);

        rig.world.remove(spy, Visibility.class);
        rig.world.insert(ghost, new Place(0, 0));
        rig.run(10);
        assertThat(player.world().links(Hunts.class).count()).isEqualTo(3);
        assertThat(player.world().links(Recalls.class).count()).isZero();
    }

    @Test
    void aPairComesAndGoesWithAnEndThatCrossesTheRadius() {
        rig.close();
        rig = new Rig(plugin -> plugin.interest(Interest.radius(Place.class, 10).around(Owner.class)));
        Player player = rig.join();
        Entity own = rig.world.spawn(new Place(0, 0), new Owner(player.id()));
        Entity prey = rig.world.spawn(new Place(100, 0));
        rig.world.link(own, new Hunts(prey, 0));
        for (int x : new int[] {100, 1, 100, 2}) {
            rig.world.insert(prey, new Place(x, 0));
            rig.run(10);
            assertThat(player.world().links(Hunts.class).has(own, prey)).isEqualTo(x < 10);
        }
    }

    @Test
    void anOwnerOnlyPairFollowsItsSourcesOwner() {
        Player first = rig.join();
        Player second = rig.join();
        Entity sleuth = rig.world.spawn(new Place(0, 0), new Owner(first.id()));
        rig.world.link(sleuth, new Suspects(rig.world.spawn(new Place(0, 0))));
        rig.run(10);
        assertThat(first.world().linksOf(sleuth)).hasSize(1);
        assertThat(second.world().linksOf(sleuth)).isEmpty();
        rig.world.insert(sleuth, new Owner(second.id()));
        rig.run(10);
        assertThat(first.world().linksOf(sleuth)).isEmpty();
        assertThat(second.world().linksOf(sleuth)).hasSize(1);
    }

    @Test
    void addingChangingAndRemovingArePredictedWithNoCorrection() {
        Entity prey = rig.world.spawn(new Place(0, 0));
        Entity hunter = rig.world.spawn(new Quarry(prey), new Owner(0), new Predicted());
        Player player = hunting();
        long corrections = player.plugin().stats().corrections();

        press(player, new Keys(1, 0, false));
        assertThat(player.world().linksOf(hunter)).hasSize(1);
        assertThat(rig.world.linksOf(hunter)).isEmpty();
        long born = player.app().tickCount() - ticksOf(player.world(), hunter, prey);
        for (int tick = 1; tick <= 40; tick++) {
            press(player, new Keys(0, 0, false));
            assertThat(ticksOf(player.world(), hunter, prey))
                    .isEqualTo(player.app().tickCount() - born);
        }
        assertThat(ticksOf(rig.world, hunter, prey)).isEqualTo(rig.server.tickCount() - born);

        press(player, new Keys(-1, 0, false));
        for (int tick = 0; tick < 40; tick++) {
            assertThat(player.world().linksOf(hunter)).isEmpty();
            press(player, new Keys(0, 0, false));
        }
        assertThat(rig.world.linksOf(hunter)).isEmpty();
        assertThat(player.plugin().stats().corrections()).isEqualTo(corrections);
    }

    @Test
    void thePairsOfAPredictedSpawnMoveToTheServersEntity() {
        Entity prey = rig.world.spawn(new Place(0, 0));
        Entity hunter = rig.world.spawn(new Quarry(prey), new Owner(0), new Predicted());
        Player player = hunting();
        long corrections = player.plugin().stats().corrections();
        press(player, new Keys(0, 0, true));
        for (int tick = 0; tick < 40; tick++) {
            assertThat(player.world().links(Hunts.class).count()).isEqualTo(2);
            press(player, new Keys(0, 0, false));
        }
        Entity hound = rig.world.links(Hunts.class).targets(hunter).get(0);
        assertThat(player.world().links(Hunts.class).targets(hunter)).containsExactly(hound);
        assertThat(player.world().links(Hunts.class).sources(prey)).containsExactly(hound);
        assertThat(player.plugin().stats().corrections()).isEqualTo(corrections);
    }

    @Test
    void wrongGuessesAreTakenBackAndTheClientsOwnPairsAdvanceOnce() {
        Entity prey = rig.world.spawn(new Place(0, 0));
        Entity hunter = rig.world.spawn(new Quarry(prey), new Owner(0), new Predicted());
        Player player = hunting();
        player.world().link(hunter, new Recalls(prey, 0));
        long start = player.app().tickCount();

        // The server is after another by the time that the input arrives.
        Entity other = rig.world.spawn(new Place(0, 0));
        rig.world.insert(hunter, new Quarry(other));
        press(player, new Keys(1, 0, false));
        assertThat(player.world().links(Hunts.class).targets(hunter)).containsExactly(prey);
        idle(player);
        assertThat(player.world().links(Hunts.class).targets(hunter)).containsExactly(other);

        rig.world.insert(hunter, new Quarry(prey));
        press(player, new Keys(-1, 0, false));
        assertThat(player.world().links(Hunts.class).targets(hunter)).isEmpty();
        idle(player);
        assertThat((long) ticksOf(player.world(), hunter, other) - ticksOf(rig.world, hunter, other))
                .isEqualTo(player.app().tickCount() - rig.server.tickCount());
        assertThat(player.world().links(Recalls.class).from(hunter))
                .containsExactly(new Recalls(prey, (int) (player.app().tickCount() - start)));
    }

    @Test
    void aClientLeavesThePairsOfOtherEntitiesToTheServer() {
        Entity prey = rig.world.spawn(new Place(0, 0));
        Entity wolf = rig.world.spawn(new Place(0, 0));
        rig.world.link(wolf, new Hunts(prey, 0));
        Player player = hunting();
        assertThat(ticksOf(player.world(), wolf, prey)).isLessThan(ticksOf(rig.world, wolf, prey));
        assertThat(player.world().unlink(wolf, Hunts.class, prey)).isFalse();
        player.world().link(prey, new Hunts(wolf, 0));
        assertThat(player.world().links(Hunts.class).count()).isEqualTo(1);

        player.world().despawn(prey);
        idle(player);
        assertThat(player.world().links(Hunts.class).has(wolf, prey)).isTrue();
    }

    private Player hunting() {
        rig.network.quality(LinkQuality.perfect().latencyTicks(4));
        Player player = rig.add(plugin -> {});
        for (App app : List.of(rig.server, player.app())) {
            app.addSystems(
                    Schedules.FIXED_UPDATE,
                    PairsOnlineTestSystems.aim(),
                    PairsOnlineTestSystems.stalk(),
                    PairsOnlineTestSystems.brood());
        }
        idle(player);
        idle(player);
        return player;
    }

    private void press(Player player, Keys keys) {
        player.app().input(keys);
        rig.tick();
    }

    private void idle(Player player) {
        for (int tick = 0; tick < 60; tick++) {
            press(player, new Keys(0, 0, false));
        }
    }

    private static int ticksOf(World world, Entity source, Entity target) {
        return world.links(Hunts.class).find(source, target).orElseThrow().ticks();
    }
}
