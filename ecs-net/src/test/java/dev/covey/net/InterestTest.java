package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Follows;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.Private;
import dev.covey.net.Things.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class InterestTest {
    private static final String SECRET = "the ace of spades ".repeat(30);

    @Test
    void nothingOfAHiddenEntityOrComponentIsSent() {
        assertThat(bytesToOutsider(true)).isEqualTo(bytesToOutsider(false));
    }

    @Test
    void anEntityThatIsShownAgainReturnsCompleteAndCurrent() {
        try (Rig rig = new Rig()) {
            Entity entity = rig.world.spawn(new Health(1), new Label("a", 1));
            Player player = rig.join();
            rig.world.insert(entity, Visibility.except(player.id()));
            rig.run(5);
            assertThat(player.world().isAlive(entity)).isFalse();
            assertThat(rig.serverPlugin.isVisible(entity, player.id())).isFalse();

            rig.world.insert(entity, new Health(2));
            rig.run(5);
            rig.world.remove(entity, Visibility.class);
            rig.tick();
            assertThat(player.world().componentsOf(entity)).containsExactly(new Health(2), new Label("a", 1));
        }
    }

    @Test
    void anOwnerOnlyComponentFollowsTheOwner() {
        try (Rig rig = new Rig()) {
            Player first = rig.join();
            Player second = rig.join();
            Entity entity = rig.world.spawn(new Hand("ace", 1), new Owner(first.id()));
            rig.run(5);
            assertThat(List.of(
                            first.world().has(entity, Hand.class),
                            second.world().has(entity, Hand.class)))
                    .containsExactly(true, false);
            rig.world.insert(entity, new Owner(second.id()));
            rig.tick();
            assertThat(first.world().has(entity, Hand.class)).isFalse();
            assertThat(second.holds(entity, new Hand("ace", 1))).isTrue();
        }
    }

    @Test
    void anEntityEntersAtTheRadiusAndLeavesBeyondTheMargin() {
        try (Rig rig = new Rig(plugin ->
                plugin.interest(Interest.radius(Spot.class, 10).margin(2).around(Flag.class)))) {
            Player player = rig.join();
            rig.world.spawn(new Spot(0, 0), new Flag(), new Owner(player.id()));
            Entity bullet = rig.world.spawn(new Spot(14, 0), new Owner(player.id()));
            Entity placeless = rig.world.spawn(new Health(1));
            Entity walker = rig.world.spawn();
            List<Boolean> seen = new ArrayList<>();
            for (float x : new float[] {13, 11, 10, 11, 12, 12.1f, 11, 9, Float.NaN}) {
                rig.world.insert(walker, new Spot(x, 0));
                rig.tick();
                seen.add(player.world().isAlive(walker));
            }
            assertThat(seen).containsExactly(false, false, true, true, true, false, false, true, false);
            assertThat(player.world().entities()).contains(bullet, placeless);
        }
    }

    @Test
    void aReferenceIsDeadUntilItsEntityArrivesAndNeverNamesAnother() {
        try (Rig rig = new Rig()) {
            Entity leader = rig.world.spawn(new Health(1), Visibility.only());
            Entity follower = rig.world.spawn(new Follows(leader));
            Player player = rig.join();
            player.world().spawnBatch(5, new Health(-1));
            Entity named = player.world().get(follower, Follows.class).leader();
            assertThat(player.world().isAlive(named)).isFalse();
            rig.world.remove(leader, Visibility.class);
            rig.tick();
            assertThat(player.holds(named, new Health(1))).isTrue();
        }
    }

    @Test
    void anOwnedChildOutlivesItsHiddenParentAndIsAttachedWhenThatReturns() {
        try (Rig rig = new Rig(plugin -> plugin.replicate(ChildOf.class))) {
            Entity parent = rig.world.spawn(new Health(1));
            Entity child = rig.world.spawn(new Health(2), new ChildOf(parent), new Owner(0));
            Player player = rig.join(plugin -> plugin.replicate(ChildOf.class));
            Entity ornament = player.world().spawn(new ChildOf(parent));
            rig.world.insert(parent, Visibility.only());
            rig.tick();
            assertThat(player.world().entities()).containsExactly(child).doesNotContain(ornament);

            rig.world.remove(parent, Visibility.class);
            rig.tick();
            assertThat(player.world().children(parent)).containsExactly(child);

            rig.world.remove(child, ChildOf.class);
            rig.world.insert(parent, new ChildOf(child));
            rig.tick();
            assertThat(player.world().children(child)).containsExactly(parent);
            rig.world.despawn(child);
            rig.tick();
            assertThat(player.world().entityCount()).isZero();
        }
    }

    @Test
    void underABudgetWeightSetsTheRateAndNothingStarves() {
        try (Rig rig = new Rig(plugin -> plugin.bytesPerTick(100))) {
            List<Entity> heavy = rig.world.spawnBatch(20, new Health(0), new Priority(20));
            List<Entity> light = rig.world.spawnBatch(100, new Health(0));
            Player player = rig.join();
            Map<Entity, Integer> updates = new HashMap<>();
            player.app().onInsert(Health.class, (world, entity, health) -> updates.merge(entity, 1, Integer::sum));
            SplittableRandom random = new SplittableRandom(1);
            for (int tick = 0; tick < 600; tick++) {
                rig.world.entities().forEach(entity -> rig.world.insert(entity, new Health(random.nextInt())));
                long bytes = rig.bytesOver(1);
                assertThat(tick < 100 ? 0 : bytes).isLessThanOrEqualTo(100);
            }
            int slowestHeavy = heavy.stream().mapToInt(updates::get).min().orElseThrow();
            assertThat(light)
                    .allSatisfy(entity -> assertThat(updates.get(entity)).isBetween(5, slowestHeavy / 4));
        }
    }

    @Test
    void whatIsLargerThanTheBudgetIsSavedUpFor() {
        try (Rig rig = new Rig(plugin -> plugin.bytesPerTick(64))) {
            Entity busy = rig.world.spawn(new Health(0), new Priority(10));
            Entity medium = rig.world.spawn(new Label("m".repeat(600), 0));
            Entity large = rig.world.spawn(new Label("l".repeat(5000), 0));
            Player player = rig.join();
            long welcome = rig.network.bytesSentToClients();
            int ticks = rig.until(() -> {
                rig.world.insert(busy, new Health((int) rig.server.tickCount()));
                return player.world().isAlive(medium) && player.world().isAlive(large);
            });
            assertThat(ticks).isLessThan(600);
            assertThat(rig.network.bytesSentToClients() - welcome).isLessThanOrEqualTo(64 * rig.server.tickCount());
        }
    }

    @Test
    void aNarrowLinkHoldsTheServerBack() {
        try (Rig rig = new Rig()) {
            rig.network.quality(LinkQuality.perfect().latencyTicks(2).bytesPerSecond(20_000));
            rig.world.spawnBatch(3000, i -> new Health(i));
            Player player = rig.join();
            rig.until(() -> player.world().entityCount() == 3000);
            assertThat(rig.network.trafficToClients().lostDatagrams()).isZero();
        }
    }

    @Test
    void aPositionMustHaveTheNamedNumbers() {
        assertThatThrownBy(() -> Interest.radius(Health.class, 1))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContainingAll("Health", "called x", "[points]");
        assertThatThrownBy(() -> Interest.radius(Spot.class, Double.NaN)).hasMessageContaining("radius=NaN");
    }

    private static long bytesToOutsider(boolean withSecrets) {
        try (Rig rig = new Rig()) {
            Entity shown = rig.world.spawn(new Health(1), new Owner(9), new Hand("", 0));
            Player outsider = rig.join();
            long before = rig.network.trafficTo(outsider.transport()).bytes();
            for (int tick = 0; tick < 50; tick++) {
                if (withSecrets) {
                    rig.world.insert(shown, new Hand(SECRET + tick, tick), new Private(tick));
                    rig.world.despawn(rig.world.spawn(new Label(SECRET, tick)));
                    Entity hidden = rig.world.spawn(new Label(SECRET, tick), Visibility.except(outsider.id()));
                    rig.tick();
                    rig.world.despawn(hidden);
                } else {
                    rig.tick();
                }
            }
            return rig.network.trafficTo(outsider.transport()).bytes() - before;
        }
    }
}
