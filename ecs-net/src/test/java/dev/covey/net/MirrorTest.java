package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Requires;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Transient;
import dev.covey.ecs.TransientEntity;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.Private;
import dev.covey.net.Things.Score;
import dev.covey.net.Things.Skin;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A client holds what its server holds, and no more. */
class MirrorTest {
    private static final LinkQuality SLOW = LinkQuality.perfect().latencyTicks(3);

    @Test
    void aClientAddsOnlyTheRequiredComponentsThatAreItsOwn() {
        try (Rig rig = new Rig()) {
            Player player = rig.join();
            player.app().registerRequired(Knight.class, new Private(7));
            Entity knight = rig.world.spawn(new Knight(), new Armour(3), new Orders(), new Plan());
            rig.world.remove(knight, Armour.class);
            rig.run(3);
            assertThat(player.world().componentsOf(knight))
                    .containsExactlyInAnyOrder(new Knight(), new Plume(), new Private(7));
        }
    }

    @Test
    void anEntityThatComesToBePredictedGetsWhatItsSystemsNeed() {
        try (Rig rig = new Rig()) {
            Player player = rig.join();
            Entity knight = rig.world.spawn(new Knight(), new Owner(player.id()));
            rig.world.remove(knight, Armour.class);
            rig.run(3);
            assertThat(player.world().has(knight, Plan.class)).isFalse();
            rig.world.insert(knight, new Predicted());
            rig.run(30);
            assertThat(player.world().has(knight, Plan.class)).isTrue();
            assertThat(player.world().has(knight, Armour.class)).isFalse();
        }
    }

    @Test
    void whatAHookMakesOfTheServersValuesIsPutRightInTheSameTick() {
        try (Rig rig = new Rig()) {
            Entity other = rig.world.spawn(new Health(1), new Label("other", 0));
            rig.world.insertResource(new Score(1, 1));
            Player player = rig.join();
            rig.run(3);
            player.app().onAdd(Flag.class, (world, entity, flag) -> {
                world.commands().insert(entity, new Health(100), new Armour(1), new Skin(1, "made up"));
                world.commands().remove(other, Label.class);
                world.insertResource(new Score(2, 2));
            });
            Entity entity = rig.world.spawn(new Flag(), new Health(5));
            rig.until(() -> player.world().isAlive(entity));
            assertThat(player.world().componentsOf(entity)).isEqualTo(rig.world.componentsOf(entity));
            assertThat(player.world().componentsOf(other)).isEqualTo(rig.world.componentsOf(other));
            assertThat(player.world().resource(Score.class)).isEqualTo(new Score(1, 1));
        }
    }

    @Test
    void disabledTravelsButIsNoReasonToSendAnEntity() {
        try (Rig rig = new Rig()) {
            Entity sleeper = rig.world.spawn(new Health(1), new Disabled());
            rig.world.spawn(new Private(1), new Disabled());
            Player player = rig.join();
            rig.run(3);
            assertThat(player.world().entities()).containsExactly(sleeper);
            assertThat(player.world().has(sleeper, Disabled.class)).isTrue();
            rig.world.remove(sleeper, Disabled.class);
            rig.tick();
            assertThat(player.world().has(sleeper, Disabled.class)).isFalse();
        }
    }

    @Test
    void aDisabledEntityIsNotPredictedOnward() {
        try (Rig rig = new Rig()) {
            rig.network.quality(SLOW);
            Player player = rig.join();
            Runner.addSystems(rig.server);
            Runner.addSystems(player.app());
            Entity runner = Runner.spawn(rig.world, player.id());
            player.app().input(new Runner.Keys(1, 0, false));
            rig.run(60);
            rig.world.insert(runner, new Disabled());
            rig.run(30);
            long corrections = player.plugin().stats().corrections();
            rig.run(30);
            assertThat(player.holds(runner, rig.world.get(runner, Runner.Place.class)))
                    .isTrue();
            assertThat(player.plugin().stats().corrections()).isEqualTo(corrections);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, false", "1, false", "1, true"})
    void aOnceValueThatIsAddedAgainArrivesAndLeavesOthersAsTheClientMadeThem(int ticksWithout, boolean lost) {
        try (Rig rig = new Rig()) {
            rig.network.quality(SLOW);
            Entity hero = rig.world.spawn(new Skin(1, "red"), new Weapon("sword"));
            Entity rack = rig.world.spawn(new Weapon("sword"));
            rig.world.insertResource(new Level(1));
            Player player = rig.join();
            rig.run(20);
            player.world().insert(hero, new Skin(2, "dyed"));

            List.of(hero, rack).forEach(entity -> rig.world.remove(entity, Weapon.class));
            rig.world.removeResource(Level.class);
            run(rig, ticksWithout, lost);
            List.of(hero, rack).forEach(entity -> rig.world.insert(entity, new Weapon("bow")));
            rig.world.insertResource(new Level(2));
            rig.run(20);
            assertThat(player.world().componentsOf(hero))
                    .containsExactlyInAnyOrder(new Skin(2, "dyed"), new Weapon("bow"));
            assertThat(player.holds(rack, new Weapon("bow"))).isTrue();
            assertThat(player.world().resource(Level.class)).isEqualTo(new Level(2));

            player.world().insert(hero, new Weapon("bent bow"));
            rig.world.insert(hero, new Health(1));
            rig.run(20);
            assertThat(player.holds(hero, new Weapon("bent bow"))).isTrue();
        }
    }

    @Test
    void aOnceValueIsSeenAnewEvenIfTheClientNeverHeardThatItWasHidden() {
        try (Rig rig = new Rig()) {
            rig.network.quality(SLOW);
            Entity hero = rig.world.spawn(new Weapon("sword"));
            Player player = rig.join();
            rig.run(20);
            rig.world.insert(hero, Visibility.only(), new Weapon("bow"));
            run(rig, 1, true);
            rig.world.remove(hero, Visibility.class);
            rig.run(20);
            assertThat(player.holds(hero, new Weapon("bow"))).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 150, 299})
    void childrenKeepTheServersOrderThoughOnePlaceIsFilledAgainAndAgain(int place) {
        try (Rig rig = new Rig(plugin -> plugin.replicate(ChildOf.class))) {
            Entity parent = rig.world.spawn(new Flag());
            rig.world.spawnBatch(300, new ChildOf(parent));
            Player player = rig.join(plugin -> plugin.replicate(ChildOf.class));
            rig.run(10);
            SplittableRandom random = new SplittableRandom(place);
            long bytes = 0;
            for (int move = 0; move < 200; move++) {
                rig.world.reorder(rig.world.children(parent).get(random.nextInt(300)), ChildOf.class, place);
                bytes += rig.bytesOver(1);
                assertThat(player.world().children(parent)).isEqualTo(rig.world.children(parent));
            }
            assertThat(bytes / 200).as("bytes for a move").isLessThan(200);
        }
    }

    @Test
    void orderFollowsARestoreAndIsPutBackAndOwnChildrenComeLast() {
        try (Rig rig = new Rig(plugin -> plugin.replicate(ChildOf.class))) {
            Entity parent = rig.world.spawn(new Flag());
            List<Entity> children = rig.world.spawnBatch(3, new ChildOf(parent));
            rig.world.spawn(new ChildOf(parent), new TransientEntity());
            Player player = rig.join(plugin -> plugin.replicate(ChildOf.class));
            Snapshot before = rig.server.snapshot();
            rig.world.reorder(children.get(0), ChildOf.class, 2);
            rig.run(3);
            assertThat(player.world().children(parent)).endsWith(children.get(0));

            rig.server.restore(before);
            rig.run(3);
            assertThat(player.world().children(parent)).isEqualTo(children);

            Entity own = player.world().spawn(new ChildOf(parent));
            player.world().reorder(children.get(2), ChildOf.class, 0);
            rig.tick();
            assertThat(player.world().children(parent))
                    .containsExactly(children.get(0), children.get(1), children.get(2), own);
        }
    }

    private static void run(Rig rig, int ticks, boolean lost) {
        rig.network.quality(SLOW.loss(lost ? 1 : 0));
        rig.run(ticks);
        rig.network.quality(SLOW);
    }

    @Component
    @Replicated
    @Requires({Armour.class, Orders.class, Plan.class, Plume.class})
    record Knight() {}

    @Component
    @Replicated
    record Armour(int plates) {
        @Default
        static final Armour NONE = new Armour(0);
    }

    @Component
    @Replicated(ownerOnly = true)
    record Orders() {}

    @Component
    record Plan() {}

    @Component
    @Transient
    record Plume() {}

    @Component
    @Replicated(once = true)
    record Weapon(String name) {}

    @Resource
    @Replicated(once = true)
    record Level(int number) {}
}
