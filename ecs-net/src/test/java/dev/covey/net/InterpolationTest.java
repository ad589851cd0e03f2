package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.VirtualTime;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.Saves;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Pose;
import dev.covey.net.Things.Slow;
import dev.covey.net.Things.Spot;
import dev.covey.net.Things.Turn;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InterpolationTest {
    private static final long TICK_NANOS = 16_666_666;

    private final Rig rig = new Rig();
    private final Player player = rig.join();
    private final Entity entity = rig.world.spawn(new Spot(0, 0));

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void steadyMotionIsDrawnSteadilyOverAnUnsteadyLink() {
        rig.network.quality(LinkQuality.perfect().latencyTicks(3).jitterTicks(3).loss(0.1));
        List<Float> drawn = draw(
                        600,
                        tick -> new Spot(tick * 0.1f, 0),
                        () -> drawn(Spot.class).x())
                .subList(600, 1200);
        long uneven = IntStream.range(1, drawn.size())
                .filter(i -> Math.abs(drawn.get(i) - drawn.get(i - 1) - 0.05) > 0.008)
                .count();
        assertThat(drawn).isSorted();
        assertThat(uneven).isLessThan(20);
    }

    @Test
    void theDelayFollowsTheJitter() {
        rig.run(200);
        assertThat(player.plugin().stats().delayTicks()).isEqualTo(1);
        rig.network.quality(LinkQuality.perfect().jitterTicks(10));
        rig.run(400);
        assertThat(IntStream.range(0, 20)
                        .mapToDouble(i -> {
                            rig.tick();
                            return player.plugin().stats().delayTicks();
                        })
                        .average()
                        .orElseThrow())
                .isBetween(3.0, 8.0);
        rig.network.quality(LinkQuality.perfect());
        rig.run(400);
        assertThat(player.plugin().stats().delayTicks()).isCloseTo(1, within(0.001));
    }

    @Test
    void anEntityThatWakesDoesNotCreepAheadOfItsTime() {
        rig.network.quality(LinkQuality.perfect().jitterTicks(4));
        List<Float> drawn = draw(
                300,
                tick -> new Spot(tick < 250 ? 0 : 10, 0),
                () -> drawn(Spot.class).x());
        assertThat(drawn).isSorted().endsWith(10f);
        assertThat(drawn.stream().filter(x -> x > 0 && x < 10))
                .hasSizeLessThan(8)
                .allMatch(x -> x < 9.5);
    }

    @Test
    void anEntityThatReturnsToViewIsNotDrawnWhereItLeft() {
        rig.run(20);
        rig.world.insert(entity, Visibility.only());
        rig.run(20);
        rig.world.insert(entity, new Spot(50, 0), Visibility.except());
        rig.tick();
        assertThat(drawn(Spot.class)).isEqualTo(new Spot(50, 0));
    }

    @Test
    void anglesAndRotationsTakeTheShortWay() {
        float sine = (float) Math.sin(1.5);
        float cosine = (float) Math.cos(1.5);
        List<Pose> drawn = draw(
                40,
                tick -> new Pose(tick < 30 ? 3 : -3, new Turn(0, 0, tick < 30 ? sine : -sine, cosine)),
                () -> drawn(Pose.class));
        assertThat(drawn).allSatisfy(pose -> {
            assertThat(Math.abs(pose.heading())).isGreaterThan(2.98f);
            assertThat(Math.abs(pose.turn().z())).isGreaterThan(0.99f);
        });
        assertThat(drawn).anyMatch(pose -> Math.abs(pose.heading()) > 3.1f);
    }

    @Test
    void aRateLimitedComponentIsDrawnSmoothlyToo() {
        List<Float> drawn =
                draw(100, Slow::new, () -> drawn(Slow.class).level()).subList(100, 200);
        assertThat(IntStream.range(1, drawn.size()))
                .allSatisfy(i -> assertThat(drawn.get(i) - drawn.get(i - 1)).isCloseTo(0.5f, within(0.01f)));
    }

    @Test
    void theServerFindsATargetWhereTheClientDrewIt() {
        rig.server.addPlugins(new LagCompensationPlugin(30, Spot.class));
        Judge judge = new Judge(entity, new ArrayList<>());
        rig.server.addSystems(Schedules.FIXED_UPDATE, InterpolationTest_JudgeSystems.judge(judge));
        rig.network.quality(LinkQuality.perfect().latencyTicks(4).jitterTicks(1));
        List<Float> aimedAt = new ArrayList<>();
        List<Float> drawn = draw(500, tick -> new Spot(tick * 0.5f, 0), () -> {
            boolean fires = rig.server.tickCount() % 50 == 0
                    && rig.server.tickCount() > 200
                    && rig.server.tickCount() < 480
                    && player.world().resource(VirtualTime.class).overstepFraction() > 0.4;
            player.app().input(new Keys(0, 0, fires));
            if (fires) {
                aimedAt.add(drawn(Spot.class).x());
            }
            return drawn(Spot.class).x();
        });
        assertThat(rig.world.get(entity, Spot.class).x() - drawn.get(drawn.size() - 1))
                .isGreaterThan(2);
        assertThat(judge.found())
                .hasSize(5)
                .zipSatisfy(aimedAt, (found, seen) -> assertThat(found).isCloseTo(seen, within(0.04f)));

        LagHistory history = rig.world.resource(LagHistory.class);
        assertThat(history.find(new ViewDelay(1e9f), entity, Spot.class)).contains(new Spot((499 - 29) * 0.5f, 0));
        assertThat(history.find(new ViewDelay(-5), entity, Spot.class)).contains(new Spot(499 * 0.5f, 0));
        assertThatThrownBy(() -> history.find(new ViewDelay(1), entity, Health.class))
                .hasMessageContaining("LagCompensationPlugin");
    }

    @Test
    void theLagHistoryIsSavedWithTheRest() {
        try (App app = new App().addPlugins(new LagCompensationPlugin(5, Spot.class));
                App loaded = new App().addPlugins(new LagCompensationPlugin(5, Spot.class))) {
            Entity mover = app.world().spawn(new Spot(1, 0));
            app.tick();
            app.world().insert(mover, new Spot(3, 0));
            app.tick();
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            Saves.write(app, save);
            Saves.load(loaded, new ByteArrayInputStream(save.toByteArray()));
            assertThat(loaded.digest()).isEqualTo(app.digest());
            assertThat(loaded.world().resource(LagHistory.class).find(new ViewDelay(1.5f), mover, Spot.class))
                    .contains(new Spot(2, 0));
        }
    }

    @Test
    void theLagHistoryStartsEmptyAfterAMigrationAndForAComponentThatIsNewToIt() {
        try (App app = new App().addPlugins(new LagCompensationPlugin(5, Spot.class));
                App migrated = new App()
                        .addPlugins(
                                new LagCompensationPlugin(5, Spot.class),
                                Migrations.create().toVersion(1, step -> step));
                App wider = new App().addPlugins(new LagCompensationPlugin(5, Spot.class, Health.class))) {
            Entity mover = app.world().spawn(new Spot(1, 0), new Health(1));
            app.tick();
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            Saves.write(app, save);
            Saves.load(migrated, new ByteArrayInputStream(save.toByteArray()));
            Saves.load(wider, new ByteArrayInputStream(save.toByteArray()));
            ViewDelay delay = new ViewDelay(1);
            assertThat(migrated.world().resource(LagHistory.class).find(delay, mover, Spot.class))
                    .isEmpty();
            assertThat(wider.world().resource(LagHistory.class).find(delay, mover, Spot.class))
                    .contains(new Spot(1, 0));
            assertThat(wider.world().resource(LagHistory.class).find(delay, mover, Health.class))
                    .isEmpty();
        }
    }

    @Test
    void aWriteToWhatIsDrawnGoesNowhere() {
        rig.world.insert(entity, new Badges(new LinkedHashSet<>(List.of("gold"))));
        rig.run(20);
        drawn(Badges.class).names().add("forged");
        assertThat(drawn(Badges.class).names()).containsExactly("gold");
    }

    /** Gives the entity a value in each tick, and looks at the client in each of its two frames per tick. */
    private <T> List<T> draw(int ticks, IntFunction<Object> value, Supplier<T> look) {
        rig.world.insert(entity, value.apply(0));
        rig.run(20);
        List<T> drawn = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            rig.world.insert(entity, value.apply(tick));
            rig.server.tick();
            rig.network.tick();
            for (int frame = 0; frame < 2; frame++) {
                player.app().update(TICK_NANOS / 2);
                drawn.add(look.get());
            }
        }
        return drawn;
    }

    private <C> C drawn(Class<C> component) {
        return player.world()
                .resource(Interpolation.class)
                .of(entity, player.world().get(entity, component));
    }

    @Component
    @Replicated
    record Badges(LinkedHashSet<String> names) {}

    record Judge(Entity target, List<Float> found) {
        @GameSystem
        void judge(Inputs<Keys> keys, Inputs<ViewDelay> delays, Res<LagHistory> history) {
            if (keys.of(0).fire()) {
                found.add(history.get()
                        .find(delays.of(0), target, Spot.class)
                        .orElseThrow()
                        .x());
            }
        }
    }
}
