package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Inside;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.Private;
import dev.covey.net.Things.Score;
import dev.covey.net.Things.Spot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Hierarchies, rooms, teams and entities that are kept out of view. {@link Churn} checks their mixtures against a model. */
class HidingTest {
    private static final Interest NEAR =
            Interest.radius(Spot.class, 10).margin(2).around(Flag.class);

    @Test
    void aRadiusMustSayWhichEntitiesSee() {
        assertThatThrownBy(() -> new Rig(plugin -> plugin.interest(Interest.radius(Spot.class, 10))))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContainingAll("which entities see", "around(");
        assertThatThrownBy(() -> NEAR.around(Score.class)).hasMessageContainingAll("Score", "component");
    }

    @Test
    void notOneByteIsSentOfWhatIsBelowAHiddenEntityOrOutOfView() {
        assertThat(bytesToOutsider(true)).isEqualTo(bytesToOutsider(false));
    }

    @Test
    void contentsComeAndGoWithAParentThatIsNotReplicatedAtItsMargin() {
        try (Rig rig = new Rig(plugin ->
                plugin.interest(Interest.radius(Lair.class, 10).margin(2).around(Flag.class)))) {
            Player player = rig.join();
            rig.world.spawn(new Lair(0, 0), new Flag(), new Owner(player.id()));
            Entity cart = rig.world.spawn();
            Entity coin = rig.world.spawn(new Health(1), new Inside(rig.world.spawn(new ChildOf(cart))));
            List<Boolean> seen = new ArrayList<>();
            for (float x : new float[] {13, 11, 10, 12, 12.1f, 11, 9, Float.NaN}) {
                rig.world.insert(cart, new Lair(x, 0));
                rig.tick();
                seen.add(player.world().isAlive(coin));
            }
            assertThat(seen).containsExactly(false, false, true, true, false, false, true, false);
        }
    }

    @Test
    void anEntityInTheMarginStaysAsItGainsAndLosesChildren() {
        try (Rig rig = new Rig(plugin -> plugin.interest(NEAR))) {
            Player player = rig.join();
            rig.world.spawn(new Spot(0, 0), new Flag(), new Owner(player.id()));
            Entity walker = rig.world.spawn(new Spot(9, 0));
            rig.tick();
            rig.world.insert(walker, new Spot(11, 0));
            Entity hat = rig.world.spawn(new Health(1), new ChildOf(walker));
            rig.tick();
            assertThat(player.world().entities()).contains(walker, hat);
            rig.world.despawn(hat);
            rig.tick();
            assertThat(player.world().entities()).contains(walker);
        }
    }

    @Test
    void aVeryDeepChainAndALoopAreHiddenAndShownAgain() {
        try (Rig rig = new Rig()) {
            Entity top = rig.world.spawn(Visibility.only());
            Entity bottom = top;
            for (int depth = 0; depth < 30_000; depth++) {
                bottom = rig.world.spawn(new ChildOf(bottom));
            }
            rig.world.insert(bottom, new Health(1));
            rig.world.insert(top, new Inside(bottom));
            Player player = rig.join();
            rig.run(3);
            assertThat(player.world().entities()).isEmpty();
            rig.world.remove(top, Visibility.class);
            rig.tick();
            assertThat(player.world().entities()).containsExactly(bottom);
        }
    }

    @Test
    void roomsAndTeamsMustBothAdmitAPlayer() {
        try (Rig rig = new Rig()) {
            World world = rig.world;
            Player player = rig.join();
            int client = player.id();
            // snippet: rooms
            Entity avatar =
                    world.spawn(new Owner(client), InRoom.of("hall"), RoomMember.of("hall"), new TeamMember("red"));
            Entity cave = world.spawn(InRoom.of("cave"));
            Entity bat = world.spawn(new Health(3), new ChildOf(cave));
            Entity trap = world.spawn(new Health(1), new ChildOf(cave), new TeamOnly("blue"));

            world.insert(
                    avatar, InRoom.of("cave"), RoomMember.of("cave")); // The player now sees the bat, but not the trap.
            // snippet: end
            rig.tick();
            assertThat(player.world().entities()).containsExactly(avatar, bat);
            world.insert(avatar, new TeamMember("blue"));
            rig.tick();
            assertThat(player.world().entities()).containsExactly(avatar, bat, trap);
            world.insert(avatar, RoomMember.of("hall"));
            rig.tick();
            assertThat(player.world().entities()).containsExactly(avatar);
        }
    }

    @Test
    void aTeamSharesItsViewButNotFromAnotherRoom() {
        try (Rig rig = new Rig(plugin -> plugin.interest(NEAR.sharedByTeams()))) {
            Player player = rig.join();
            rig.world.spawn(new Owner(player.id()), new TeamMember("red"));
            Entity scout = rig.world.spawn(new Spot(50, 0), new Flag(), new Owner(7), new TeamMember("red"));
            rig.world.spawn(new Spot(100, 0), new Flag(), new TeamMember("red"));
            rig.world.spawn(new Spot(150, 0), new Flag(), new Owner(8), new TeamMember("blue"));
            List<Entity> foes = rig.world.spawnBatch(3, i -> new Spot(55 + 50 * i, 0));
            rig.tick();
            assertThat(foes).map(player.world()::isAlive).containsExactly(true, true, false);
            rig.world.insert(scout, new ChildOf(rig.world.spawn(InRoom.of("cellar"))));
            rig.tick();
            assertThat(foes).map(player.world()::isAlive).containsExactly(false, true, false);
        }
    }

    @Test
    void aKeptEntityIsFrozenOutOfViewAndCatchesUpWithNoRespawn() {
        try (Rig rig = new Rig(plugin -> plugin.interest(NEAR))) {
            Player player = rig.join();
            Entity eye = rig.world.spawn(new Spot(0, 0), new Flag(), new Owner(player.id()));
            Entity tower = rig.world.spawn(new Spot(0, 0), new Health(9), new Label("keep", 1), new KeepWhenHidden());
            Entity unseen = rig.world.spawn(new Spot(200, 0), new KeepWhenHidden());
            rig.tick();
            player.world().insert(tower, new Private(1));
            rig.world.insert(eye, new Spot(100, 0));
            rig.world.insert(tower, new Health(2));
            rig.world.remove(tower, Label.class);
            rig.run(3);
            player.world().insert(tower, new Health(-1));
            rig.run(40);
            assertThat(player.world().componentsOf(tower))
                    .contains(new Health(9), new Label("keep", 1), new OutOfView());
            assertThat(rig.serverPlugin.isVisible(tower, player.id())).isFalse();
            assertThat(player.world().isAlive(unseen)).isFalse();

            rig.world.insert(eye, new Spot(0, 0));
            rig.tick();
            assertThat(player.world().componentsOf(tower))
                    .containsExactlyInAnyOrder(ServerPlugin.quantized(new Spot(0, 0)), new Health(2), new Private(1));
            assertThat(player.plugin().stats().divergences()).isZero();
        }
    }

    @Test
    void aKeptEntityGoesWithItsDespawnItsMarkerOrARestore() {
        try (Rig rig = new Rig()) {
            List<Entity> kept = rig.world.spawnBatch(3, new Health(1), new KeepWhenHidden());
            Player player = rig.join();
            rig.run(3);
            kept.forEach(entity -> rig.world.insert(entity, Visibility.only()));
            rig.run(3);
            rig.world.despawn(kept.get(0));
            rig.world.remove(kept.get(1), KeepWhenHidden.class);
            rig.tick();
            assertThat(player.world().entities()).containsExactly(kept.get(2));
            rig.server.restore(rig.server.snapshot());
            rig.run(3);
            assertThat(player.world().entities()).isEmpty();
        }
    }

    @Test
    void aKeptEntityThatWasTheClientsOwnIsSoNoLonger() {
        try (Rig rig = new Rig()) {
            Player player = rig.join();
            Entity tank = rig.world.spawn(
                    new Health(1), new Hand("ace", 1), new Owner(player.id()), new Predicted(), new KeepWhenHidden());
            rig.run(10);
            rig.world.insert(tank, new Owner(9), Visibility.only());
            rig.run(3);
            assertThat(player.world().componentsOf(tank)).containsExactlyInAnyOrder(new Health(1), new OutOfView());
        }
    }

    @Test
    void aFrozenLinkGivesWayToAPresentOneThatItWouldMakeALoopOf() {
        try (Rig rig = new Rig(plugin -> plugin.replicate(ChildOf.class))) {
            Entity rider = rig.world.spawn(new Owner(0));
            Entity crate = rig.world.spawn(new Flag(), new ChildOf(rider), new KeepWhenHidden());
            Player player = rig.join(plugin -> plugin.replicate(ChildOf.class));
            rig.run(3);
            rig.world.insert(crate, Visibility.only());
            rig.run(3);
            rig.world.remove(crate, ChildOf.class);
            rig.world.insert(rider, new ChildOf(crate));
            rig.run(3);
            assertThat(player.world().children(crate)).containsExactly(rider);
        }
    }

    private static long bytesToOutsider(boolean withSecrets) {
        try (Rig rig = new Rig(plugin -> plugin.replicate(ChildOf.class).interest(NEAR))) {
            List<Entity> holders = List.of(
                    rig.world.spawn(Visibility.only(9)),
                    rig.world.spawn(InRoom.of("vault")),
                    rig.world.spawn(new TeamOnly("blue")),
                    rig.world.spawn(new Spot(50, 50)),
                    rig.world.spawn(new Health(0), new KeepWhenHidden()));
            Player outsider = rig.join(plugin -> plugin.replicate(ChildOf.class));
            rig.world.insert(holders.get(4), Visibility.only());
            rig.run(10);
            long before = rig.network.trafficTo(outsider.transport()).bytes();
            for (int tick = 0; tick < 50; tick++) {
                for (Entity holder : withSecrets ? holders : List.<Entity>of()) {
                    rig.world.insert(holder, new Health(tick));
                    rig.world.spawn(new Label("gold", tick), new ChildOf(rig.world.spawn(new Inside(holder))));
                }
                rig.tick();
            }
            return rig.network.trafficTo(outsider.transport()).bytes() - before;
        }
    }

    @Component
    record Lair(float x, float y) {}
}
