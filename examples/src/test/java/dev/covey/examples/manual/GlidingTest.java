package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.math.PortableMath;
import dev.covey.ecs.platform.Pacer;
import dev.covey.ecs.replay.DeterminismCheck;
import org.junit.jupiter.api.Test;

class GlidingTest {
    @Component
    record Glider(float x, float y, float heading, float speed) {}

    // snippet: PortableMath
    @GameSystem
    static void glide(GlidingTest_GliderMut glider, FixedTime time) {
        float distance = glider.speed() * time.deltaSeconds();
        glider.x(glider.x() + distance * PortableMath.cos(glider.heading()));
        glider.y(glider.y() + distance * PortableMath.sin(glider.heading()));
        glider.speed(glider.speed() * PortableMath.pow(0.5f, time.deltaSeconds())); // Halves in a second.
    }
    // snippet: end

    static App game(long seed) {
        App app = new App().addSystems(Schedules.FIXED_UPDATE, GlidingTestSystems.glide());
        app.world().spawn(new Glider(0, 0, seed, 8));
        return app;
    }

    @Test
    void theSpeedHalvesInASecond() {
        try (App app = game(1)) {
            for (int tick = 0; tick < 60; tick++) {
                app.tick();
            }
            Entity glider = app.world().entities().get(0);
            assertThat(app.world().get(glider, Glider.class).speed()).isCloseTo(4, within(1e-3f));
        }
    }

    @Test
    void theCheckFindsNoHazard() {
        DeterminismCheck.of(GlidingTest::game).ticks(2).seeds(1).verify();
    }

    @Test
    void aPacedLoopIsNeverEarly() {
        try (App app = game(1)) {
            long start = System.nanoTime();
            // snippet: Pacer
            for (long due = System.nanoTime(); app.tickCount() < 3 && Pacer.waitUntil(due); due += 20_000_000) {
                app.tick();
            }
            // snippet: end
            assertThat(app.tickCount()).isEqualTo(3);
            assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(40_000_000);
        }
    }
}
