package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.OfAncestor;
import dev.covey.ecs.OfTarget;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import org.junit.jupiter.api.Test;

class FollowingTest {
    @Component
    @Relationship
    record Inside(Entity room) {}

    @Component
    record Heat(int degrees) {}

    @Component
    record Shield(int points) {}

    // snippet: OfTarget
    @GameSystem
    static void scorch(HealthMut health, @OfTarget(Inside.class) Heat room) {
        health.points(health.points() - room.degrees() / 100);
    }
    // snippet: end

    // snippet: OfAncestor
    @GameSystem
    static void shelter(HealthMut health, @OfAncestor Shield nearest) { // It follows ChildOf by default.
        health.points(Math.max(health.points(), nearest.points()));
    }
    // snippet: end

    @Test
    void componentsComeFromTheRoomAndTheShip() {
        try (App app = new App()
                .addSystems(Schedules.FIXED_UPDATE, FollowingTestSystems.scorch(), FollowingTestSystems.shelter())) {
            World world = app.world();
            Entity cook = world.spawn(new Health(9), new Inside(world.spawn(new Heat(300))));
            Entity deck = world.spawn(new ChildOf(world.spawn(new Shield(5))));
            Entity sailor = world.spawn(new Health(1), new ChildOf(deck));
            app.tick();
            assertThat(world.get(cook, Health.class)).isEqualTo(new Health(6));
            assertThat(world.get(sailor, Health.class)).isEqualTo(new Health(5));
        }
    }
}
