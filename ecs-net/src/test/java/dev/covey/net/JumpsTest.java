package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.save.Saves;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Gun;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Runner.Place;
import dev.covey.net.Things.Slow;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An entity that jumps in space is never shown in between, and one that jumps in time glides. */
class JumpsTest {
    private static final long TICK_NANOS = 16_666_666;
    private static final LinkQuality FAR = LinkQuality.perfect().latencyTicks(6);

    private final Rig rig = new Rig();
    private final Player owner = rig.join();
    private final Player other = rig.join();
    private final Entity runner = Runner.spawn(rig.world, owner.id());
    private final List<Place> byOwner = new ArrayList<>();
    private final List<Place> byOther = new ArrayList<>();
    private final List<Float> slowly = new ArrayList<>();

    // snippet: teleport
    @GameSystem
    @With(Gun.class)
    static void blink(Entity self, Place place, Owner owner, Inputs<Keys> keys, FixedTime time, Commands commands) {
        if (keys.of(owner.client()).fire()) {
            commands.insert(self, new Place(place.x(), place.y() + 100), new Teleported(time.tick()));
        }
    }
    // snippet: end

    @GameSystem
    @With(Gun.class)
    static void drift(Runner_PlaceMut place) {
        place.x(place.x() + 1);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aPredictedTeleportIsDrawnAtItsEndsByEverybodyWhileTheWalkStaysSmooth() {
        start(FAR.jitterTicks(2).loss(0.1));
        draw(1);
        for (int i = 0; i < 5; i++) {
            owner.app().input(new Keys(0, 0, true));
            draw(40);
        }
        for (List<Place> drawn : List.of(byOwner, byOther)) {
            assertThat(drawn.stream().map(Place::y).distinct()).containsExactly(0f, 100f, 200f, 300f, 400f, 500f);
            assertThat(drawn.stream().map(Place::x).distinct().count()).isGreaterThan(drawn.size() * 9L / 10);
        }
    }

    @Test
    void aTeleportByTheServerIsNoGlideAndEndsOneThatWasUnderWay() {
        start(FAR);
        rig.world.insert(runner, new Place(0, 10));
        draw(2);
        rig.world.insert(runner, new Place(0, 100), new Teleported(rig.server.tickCount()));
        draw(40);
        assertThat(byOwner).anyMatch(place -> place.y() > 0 && place.y() < 10);
        assertThat(byOwner).allMatch(place -> place.y() <= 10 || place.y() == 100);
        assertThat(byOwner.get(byOwner.size() - 1).y()).isEqualTo(100);
    }

    @Test
    void aTeleportThatTheServerRefusesSnapsBack() {
        start(FAR);
        owner.app().input(new Keys(0, 0, true));
        rig.world.remove(runner, Gun.class);
        draw(40);
        assertThat(byOwner.stream().map(Place::y).distinct()).containsExactly(100f, 0f);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 6, 9})
    void aRateLimitedComponentJumpsToo(int phase) {
        rig.world.insert(runner, new Slow(0), new Teleported(0));
        start(FAR);
        draw(phase);
        rig.world.insert(runner, new Slow(100), new Teleported(1));
        draw(50);
        assertThat(slowly.stream().distinct()).containsExactly(0f, 100f);
    }

    @Test
    void theLagHistoryHasATeleportOnlyAtItsEndsAlsoAfterALoad() {
        try (App app = new App().addPlugins(new LagCompensationPlugin(5, Place.class));
                App loaded = new App().addPlugins(new LagCompensationPlugin(5, Place.class))) {
            Entity mover = app.world().spawn(new Place(0, 0));
            for (Place place : List.of(
                    new Place(0, 0), new Place(2, 0), new Place(100, 0), new Place(102, 0), new Place(200, 0))) {
                app.world().insert(mover, place);
                if (place.x() % 100 == 0 && place.x() > 0) {
                    app.world().insert(mover, new Teleported(app.tickCount()));
                }
                app.tick();
            }
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            Saves.write(app, save);
            Saves.load(loaded, new ByteArrayInputStream(save.toByteArray()));
            for (App each : List.of(app, loaded)) {
                LagHistory history = each.world().resource(LagHistory.class);
                assertThat(IntStream.rangeClosed(2, 10)
                                .mapToObj(halves -> history.find(new ViewDelay(halves / 2f), mover, Place.class)
                                        .orElseThrow()
                                        .x()))
                        .containsExactly(200f, 102f, 102f, 101f, 100f, 2f, 2f, 1f, 0f);
            }
        }
    }

    @Test
    void anEntityThatChangesHandsGlidesOnBothScreens() {
        start(FAR);
        draw(5);
        float gap = byOwner.get(0).x() - byOther.get(0).x();
        rig.world.insert(runner, new Owner(other.id()));
        draw(40);
        assertThat(gap).isGreaterThan(12);
        assertThat(byOther.get(byOther.size() - 1).x()
                        - byOwner.get(byOwner.size() - 1).x())
                .isGreaterThan(12);
        for (List<Place> drawn : List.of(byOwner, byOther)) {
            assertThat(IntStream.range(1, drawn.size())
                            .mapToObj(i ->
                                    Math.abs(drawn.get(i).x() - drawn.get(i - 1).x())))
                    .allMatch(step -> step < gap / 8);
        }
    }

    @Test
    void oneThatIsTeleportedToItsNewOwnerDoesNot() {
        start(FAR);
        rig.world.insert(runner, new Owner(other.id()), new Place(0, 100), new Teleported(1));
        draw(40);
        for (List<Place> drawn : List.of(byOwner, byOther)) {
            assertThat(drawn.stream().map(Place::y).distinct()).containsExactly(0f, 100f);
        }
    }

    private void start(LinkQuality quality) {
        rig.network.quality(quality);
        for (App app : List.of(rig.server, owner.app(), other.app())) {
            app.addSystems(Schedules.FIXED_UPDATE, JumpsTestSystems.drift(), JumpsTestSystems.blink());
            app.input(new Keys(0, 0, false));
        }
        rig.run(300);
    }

    private void draw(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            rig.server.tick();
            rig.network.tick();
            for (int frame = 0; frame < 2; frame++) {
                // The first frame runs a tick, and the second lies halfway to the next.
                owner.app().update(byOwner.isEmpty() ? TICK_NANOS : TICK_NANOS / 2);
                other.app().update(byOwner.isEmpty() ? TICK_NANOS : TICK_NANOS / 2);
                byOwner.add(drawn(owner, Place.class));
                byOther.add(drawn(other, Place.class));
                if (other.world().has(runner, Slow.class)) {
                    slowly.add(drawn(other, Slow.class).level());
                }
            }
        }
    }

    private <C> C drawn(Player player, Class<C> component) {
        return player.world()
                .resource(Interpolation.class)
                .of(runner, player.world().get(runner, component));
    }
}
