package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Replica;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Subscription;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.Transient;
import dev.covey.ecs.World;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Gun;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Runner.Place;
import dev.covey.net.Runner.Shot;
import dev.covey.net.Runner.Stamina;
import dev.covey.rng.RngComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictionTest {
    // 9 ticks of 60 make 150 ms, with the jitter's mean.
    private static final LinkQuality FAR = LinkQuality.perfect().latencyTicks(3).jitterTicks(1);
    private static final Keys STILL = new Keys(0, 0, false);

    private Rig rig;
    private Player player;
    private Entity runner;

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anUntouchedPlayerIsCorrectedOnlyWhenAnInputMissesItsTick(long seed) {
        start(seed, LinkQuality.perfect().latencyTicks(3).jitterTicks(2).loss(0.05));
        SplittableRandom random = new SplittableRandom(seed);
        RemoteClient settled = remote();
        long correctionsBefore = corrections();
        long lastMiss = -100;
        Keys keys = STILL;
        for (int tick = 0; tick < 10_000; tick++) {
            keys = random.nextInt(4) > 0 ? keys : new Keys(random.nextInt(3) - 1, random.nextInt(3) - 1, false);
            player.app().input(new Keys(keys.right(), keys.down(), random.nextInt(10) == 0));
            long missed = remote().missedInputs();
            long corrections = corrections();
            rig.tick();
            lastMiss = remote().missedInputs() > missed ? tick : lastMiss;
            if (corrections() > corrections) {
                assertThat(tick - lastMiss)
                        .as("ticks since an input missed, at %d", tick)
                        .isLessThan(16);
            }
        }
        long missed = remote().missedInputs() - settled.missedInputs();
        System.out.printf(
                "seed=%d missed=%d corrections=%d lead=%d round_trip_ms=%d%n",
                seed,
                missed,
                corrections() - correctionsBefore,
                player.plugin().stats().leadTicks(),
                remote().roundTrip().toMillis());
        assertThat(missed).isLessThan(50);
        assertThat(rig.world.get(runner, Gun.class).shots()).isGreaterThan(900);
        assertSettlesOnTheServersState();
    }

    @Test
    void inputShowsAtOnceAndACriticalHitNeedsNoRoundTrip() {
        start(1, FAR);
        player.app().input(new Keys(1, 0, false));
        rig.tick();
        assertThat(player.world().get(runner, Place.class).x()).isEqualTo(0.137f);
        assertThat(rig.world.get(runner, Place.class).x()).isZero();
        for (int i = 0; i < 40; i++) {
            player.app().input(new Keys(0, 0, true));
            rig.tick();
        }
        Gun predicted = player.world().get(runner, Gun.class);
        assertThat(predicted.shots())
                .isEqualTo(40)
                .isGreaterThan(rig.world.get(runner, Gun.class).shots());
        assertThat(predicted.criticals()).isPositive();
        assertSettlesOnTheServersState();
        assertThat(rig.world.get(runner, Gun.class)).isEqualTo(predicted);
        assertThat(corrections()).isZero();
    }

    @Test
    void othersGetNeitherExactValuesNorTheGenerator() {
        start(1, FAR);
        Player watcher = rig.join();
        Runner.addSystems(watcher.app());
        player.app().input(new Keys(1, 0, false));
        rig.tick();
        assertSettlesOnTheServersState();
        assertThat(watcher.world().componentsOf(runner))
                .containsExactlyInAnyOrder(new Owner(0), new Gun(0, 0), new Place(0.14f, 0));
    }

    @Test
    void aPushIsCorrectedOnceAndTheInputsSinceAreRunAgain() {
        start(1, FAR);
        player.app().addSystems(Schedules.FIXED_UPDATE, RunnerSystems.tire());
        player.world().insert(runner, new Stamina(0));
        player.app().input(new Keys(1, 0, false));
        rig.run(30);
        rig.world.insert(runner, new Place(rig.world.get(runner, Place.class).x(), 50));
        int ticks = 30 + rig.until(() -> corrections() > 0);

        Place place = player.world().get(runner, Place.class);
        assertThat(place.y()).isEqualTo(50);
        assertThat(place.x()).isCloseTo(ticks * 0.137f, within(0.001f));
        assertThat(player.world().get(runner, Stamina.class).spent())
                .as("state that is not replicated rewinds too")
                .isEqualTo(ticks);
        assertSettlesOnTheServersState();
        assertThat(corrections()).isOne();
    }

    @Test
    void aLargeValueOnAMovingPlayerCostsOneCorrection() {
        start(1, FAR);
        player.app().input(new Keys(1, 0, false));
        rig.run(20);
        rig.world.insert(runner, new Things.Label("x".repeat(3000), 0));
        rig.run(60);
        assertThat(player.world().has(runner, Things.Label.class)).isTrue();
        assertThat(corrections()).isOne();
    }

    @Test
    void aCorrectionGlidesOnScreen() {
        start(1, FAR);
        rig.world.insert(runner, new Place(0, 50));
        rig.until(() -> corrections() > 0);
        List<Float> drawn = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            drawn.add(player.world()
                    .resource(Interpolation.class)
                    .of(runner, player.world().get(runner, Place.class))
                    .y());
            rig.tick();
        }
        assertThat(drawn).isSorted().startsWith(0f).endsWith(50f);
        assertThat(Set.copyOf(drawn)).hasSizeGreaterThan(6);
    }

    @Test
    void aPredictedSpawnTakesTheServersIdWithItsSpriteAndReferences() {
        start(1, FAR);
        List<Sprite> discarded = new ArrayList<>();
        player.app().onDiscard(Sprite.class, discarded::add);
        Entity local = fire();
        Sprite sprite = new Sprite();
        player.world().insert(local, sprite);
        Entity camera = player.world().spawn(new Things.Follows(local));
        // A correction in between spawns the shot anew.
        rig.world.insert(runner, new Place(0, 1));

        rig.until(() -> !Replica.isLocal(shots(player.world()).get(0)));
        Entity shot = shots(rig.world).get(0);
        assertThat(shots(player.world())).containsExactly(shot);
        assertThat(player.world().get(shot, Sprite.class)).isSameAs(sprite);
        assertThat(player.world().get(camera, Things.Follows.class).leader()).isEqualTo(shot);
        assertThat(player.world().get(shot, Place.class).y()).isEqualTo(1);
        assertThat(discarded).isEmpty();
        assertSettlesOnTheServersState();
        assertThat(discarded).containsExactly(sprite);
        assertThat(corrections()).isOne();
    }

    @Test
    void anOptionalThatNamesAPredictedSpawnTakesTheServersId() {
        start(1, FAR);
        Entity camera = player.world().spawn(new Watches(Optional.of(fire())));
        rig.until(() -> !Replica.isLocal(shots(player.world()).get(0)));
        assertThat(player.world().get(camera, Watches.class).target())
                .contains(shots(rig.world).get(0));
    }

    @Test
    void aSpawnThatTheServerDoesNotMakeIsTakenBack() {
        start(1, FAR);
        Entity local = fire();
        rig.world.remove(runner, Gun.class);
        assertThat(rig.until(() -> shots(player.world()).isEmpty())).isLessThan(Runner.SHOT_TICKS - 2);
        assertThat(player.world().isAlive(local)).isFalse();
        assertThat(corrections()).isOne();
    }

    @Test
    void aDespawnThatTheServerDoesNotMakeIsTakenBack() {
        start(1, FAR);
        fire();
        rig.until(() -> shots(player.world()).isEmpty());
        Entity shot = shots(rig.world).get(0);
        rig.world.insert(shot, new Shot(Long.MAX_VALUE, false));
        rig.run(30);
        assertThat(shots(player.world())).containsExactly(shot);
    }

    @Test
    void aClientControlsOnlyWhatItOwns() {
        start(1, FAR);
        Player other = rig.join();
        other.app().input(player.id(), new Keys(1, 1, true));
        rig.run(60);
        assertThat(rig.world.get(runner, Place.class)).isEqualTo(new Place(0, 0));
        assertThat(rig.server.pluginAccess().inputs(Keys.class).of(other.id())).isEqualTo(new Keys(1, 1, false));
    }

    @Test
    void whileInputIsMissingTheLastHoldsAndALatePressCountsOnce() {
        start(1, FAR);
        player.app().input(new Keys(1, 0, false));
        rig.run(20);
        rig.network.quality(FAR.partitioned(true));
        player.app().input(new Keys(0, 0, true));
        rig.run(30);
        float x = rig.world.get(runner, Place.class).x();
        rig.tick();
        assertThat(rig.world.get(runner, Place.class).x()).isGreaterThan(x);
        assertThat(remote().missedInputs()).isGreaterThan(15);

        rig.network.quality(FAR);
        assertSettlesOnTheServersState();
        assertThat(rig.world.get(runner, Gun.class).shots()).isOne();
    }

    @Test
    void theClockFollowsTheLinkBothWays() {
        start(1, LinkQuality.perfect());
        assertThat(player.plugin().stats().leadTicks()).isBetween(2L, 4L);
        rig.network.quality(LinkQuality.perfect().latencyTicks(20));
        rig.run(200);
        long missed = remote().missedInputs();
        assertThat(player.plugin().stats().leadTicks()).isBetween(42L, 44L);
        rig.network.quality(LinkQuality.perfect());
        rig.run(400);
        assertThat(player.plugin().stats().leadTicks()).isBetween(2L, 4L);
        assertThat(remote().missedInputs()).isEqualTo(missed);
    }

    @Test
    void aPlayerGoesOnAfterTheServerIsPausedOrRestored() {
        start(1, FAR);
        Snapshot before = rig.server.snapshot();
        player.app().input(new Keys(1, 0, false));
        rig.run(300);
        rig.server.paused(true);
        for (int i = 0; i < 1000; i++) {
            rig.server.update(16_666_667);
            rig.network.tick();
            player.app().tick();
        }
        assertThat(player.app().tickCount() - rig.server.tickCount()).isBetween(0L, 16L);

        rig.server.paused(false).restore(before);
        rig.run(60);
        assertThat(rig.world.get(runner, Place.class).x()).isCloseTo(60 * 0.137f, within(0.3f));
        assertSettlesOnTheServersState();
    }

    @Test
    void anEntityThatChangesHandsIsPredictedByItsNewOwnerAlone() {
        start(1, FAR);
        Player other = rig.join();
        Runner.addSystems(other.app());
        rig.world.insert(runner, new Owner(other.id()));
        other.app().input(new Keys(0, 1, false));
        rig.run(60);
        assertThat(player.world().has(runner, RngComponent.class)).isFalse();
        assertThat(other.world().get(runner, Place.class).y())
                .isGreaterThan(rig.world.get(runner, Place.class).y());
        assertThat(player.world().get(runner, Place.class).y())
                .isLessThan(rig.world.get(runner, Place.class).y());
    }

    @Test
    void aDepartedPlayersKeysAreReleased() {
        start(1, FAR);
        player.app().input(new Keys(1, 0, false));
        rig.run(30);
        player.plugin().disconnect();
        rig.run(30);
        assertThat(rig.server.pluginAccess().inputs(Keys.class).of(0)).isEqualTo(STILL);
    }

    @Test
    void aServersMatchReplaysWithNoNetwork() {
        start(1, FAR.loss(0.2));
        Snapshot first = rig.server.snapshot();
        List<TickInput> inputs = new ArrayList<>();
        Subscription following = rig.server.follow(inputs::add);
        for (int i = 0; i < 200; i++) {
            player.app().input(new Keys(i % 3 - 1, i / 50 % 2, i % 7 == 0));
            rig.tick();
        }
        following.close();
        try (App offline = Runner.addSystems(new App())) {
            offline.restore(first);
            inputs.forEach(offline::tick);
            assertThat(offline.world().get(runner, Gun.class).shots()).isGreaterThan(20);
            assertThat(offline.digest()).isEqualTo(rig.server.digest());
        }
    }

    private void start(long seed, LinkQuality quality) {
        rig = new Rig(seed, plugin -> {});
        rig.network.quality(quality);
        Runner.addSystems(rig.server);
        player = rig.join();
        Runner.addSystems(player.app());
        runner = Runner.spawn(rig.world, player.id());
        player.app().input(STILL);
        rig.run(300);
    }

    private Entity fire() {
        player.app().input(new Keys(0, 0, true));
        rig.tick();
        return shots(player.world()).get(0);
    }

    private void assertSettlesOnTheServersState() {
        player.app().input(STILL);
        rig.run(100);
        assertThat(player.world().get(runner, Place.class)).isEqualTo(rig.world.get(runner, Place.class));
        assertThat(player.world().get(runner, Gun.class)).isEqualTo(rig.world.get(runner, Gun.class));
        assertThat(shots(player.world())).isEmpty();
    }

    private long corrections() {
        return player.plugin().stats().corrections();
    }

    private RemoteClient remote() {
        return rig.serverPlugin.client(player.id()).orElseThrow();
    }

    private static List<Entity> shots(World world) {
        return world.entities().stream()
                .filter(entity -> world.has(entity, Shot.class))
                .toList();
    }

    @Component
    @Transient
    static final class Sprite {}

    @Component
    record Watches(Optional<Entity> target) {}
}
