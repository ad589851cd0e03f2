package dev.covey.ecs.transform;

import static dev.covey.ecs.transform.TransformMathTest.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.World;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private static final long TICK = 1_000_000_000;

    private final Queue<Runnable> script = new ArrayDeque<>();
    private final App app = new App()
            .tickRate(1)
            .addPlugins(new TransformPlugin())
            .addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("script", unused -> {
                if (!script.isEmpty()) {
                    script.remove().run();
                }
            }));
    private final World world = app.world();
    private final Entity tank = world.spawn(Transform2.IDENTITY, Transform3.IDENTITY);

    @BeforeEach
    void drawHalfwayThroughEachTick() {
        app.update(TICK / 2);
    }

    @Test
    void anEntityIsDrawnOnItsWayAndThenArrives() {
        script.add(() -> world.insert(tank, Transform2.at(8, 0), Transform3.at(0, 0, 8)));
        app.update(TICK);
        assertNear(drawn(tank), 4, 0);
        assertThat(world.get(tank, DrawnTransform3.class).pose().z()).isEqualTo(4);
        app.update(TICK / 4);
        assertNear(drawn(tank), 6, 0);
        app.update(TICK / 2);
        assertNear(drawn(tank), 8, 0);
    }

    @Test
    void whatIsDrawnIsWhatTheRecordsComputeToTheBit() {
        Random random = new Random(1);
        for (int tick = 0; tick < 50; tick++) {
            Transform2 flat = TransformMathTest.any2(random);
            Transform3 solid = TransformMathTest.any3(random);
            Transform2 flatBlend = world.get(tank, Transform2.class).lerp(flat, 0.5f);
            Transform3 solidBlend = world.get(tank, Transform3.class).lerp(solid, 0.5f);
            script.add(() -> world.insert(tank, flat, solid));
            app.update(TICK);
            assertThat(world.get(tank, DrawnTransform2.class).pose())
                    .isEqualTo(GlobalTransform2.IDENTITY.times(flatBlend));
            assertThat(world.get(tank, DrawnTransform3.class).pose())
                    .isEqualTo(GlobalTransform3.IDENTITY.times(solidBlend));
        }
    }

    @Test
    void ofSeveralTicksOnlyTheLastIsBlended() {
        script.add(() -> world.insert(tank, Transform2.at(100, 0)));
        script.add(() -> world.insert(tank, Transform2.at(102, 0)));
        app.update(2 * TICK);
        assertNear(drawn(tank), 101, 0);
    }

    @Test
    void childrenSwingInAnArcAndCosmeticOnesToo() {
        Entity gun = world.spawn(Transform2.at(2, 0), new ChildOf(tank));
        Entity flash = world.spawn(new TransientEntity(), Transform2.at(1, 0), new ChildOf(gun));
        script.add(() -> world.insert(tank, Transform2.IDENTITY.withRotation(2)));
        app.update(TICK);
        assertNear(drawn(gun), 2 * (float) Math.cos(1), 2 * (float) Math.sin(1));
        assertNear(drawn(flash), 3 * (float) Math.cos(1), 3 * (float) Math.sin(1));
        assertThat(world.get(flash, GlobalTransform2.class).position()).isEqualTo(drawn(flash));
    }

    @Test
    void aJumpIsNotBlendedEachTimeItIsSaid() {
        for (int x = 10; x < 40; x += 10) {
            Transform2 there = Transform2.at(x, 0);
            script.add(() -> world.insert(tank, there, new Jumped()));
            app.update(TICK);
            assertNear(drawn(tank), x, 0);
        }
        script.add(() -> world.insert(tank, Transform2.at(32, 0)));
        app.update(TICK);
        assertNear(drawn(tank), 31, 0);
    }

    @Test
    void nothingFliesInAfterASpawnANewParentOrAnEdit() {
        Entity ship = world.spawn(Transform2.at(50, 0));
        script.add(() -> world.insert(tank, Transform2.at(-50, 0), new ChildOf(ship)));
        app.update(TICK);
        assertNear(drawn(tank), 0, 0);

        Entity[] heir = new Entity[1];
        script.add(() -> {
            world.despawn(tank);
            heir[0] = world.spawn(Transform2.at(9, 9), new ChildOf(ship));
        });
        app.update(TICK);
        assertNear(drawn(heir[0]), 59, 9);

        world.insert(ship, Transform2.at(0, 0));
        app.update(0);
        assertNear(drawn(heir[0]), 9, 9);
    }

    @Test
    void aTickThatRunsAgainStartsFromTheRestoredPlace() {
        Snapshot before = app.snapshot();
        script.add(() -> world.insert(tank, Transform2.at(100, 0)));
        app.update(TICK);
        app.restore(before);
        script.add(() -> world.insert(tank, Transform2.at(0, 4)));
        app.update(TICK);
        assertNear(drawn(tank), 0, 2);
    }

    private Vec2 drawn(Entity entity) {
        return world.get(entity, DrawnTransform2.class).pose().position();
    }
}
