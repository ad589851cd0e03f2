package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The examples of the manual's page on fields. */
class FieldsTest {
    // snippet: types
    enum Skill {
        MINING,
        COOKING
    }

    record Range<T>(T least, T most) {}

    @Component
    record Settler(UUID id, Optional<Entity> spouse, EnumSet<Skill> skills, Range<Duration> sleep) {}
    // snippet: end

    // snippet: enum
    @Component
    enum Stance {
        @Default
        STANDING,
        FLEEING
    }

    @GameSystem
    static void flee(FieldsTest_StanceMut stance, Position at) {
        stance.setIfDifferent(at.x() < 0 ? Stance.FLEEING : Stance.STANDING);
    }
    // snippet: end

    // snippet: edit
    @Component
    record Trail(List<Position> steps) {}

    @GameSystem
    static void track(FieldsTest_TrailMut trail, Position at) {
        trail.addToSteps(at);
        if (trail.steps().size() > 500) {
            trail.removeFromStepsAt(0);
        }
    }
    // snippet: end

    @Test
    void aSettlerFleesAndLeavesATrail() {
        App app = new App().addSystems(Schedules.FIXED_UPDATE, FieldsTestSystems.flee(), FieldsTestSystems.track());
        Settler settler = new Settler(
                new UUID(0, 1),
                Optional.empty(),
                EnumSet.of(Skill.MINING),
                new Range<>(Duration.ofHours(6), Duration.ofHours(9)));
        Entity entity = app.world().spawn(settler, Stance.STANDING, new Position(-1, 0), new Trail(List.of()));
        IntStream.range(0, 600).forEach(tick -> app.tick());

        assertThat(app.world().get(entity, Settler.class)).isEqualTo(settler);
        assertThat(app.world().get(entity, Stance.class)).isEqualTo(Stance.FLEEING);
        assertThat(app.world().get(entity, Trail.class).steps()).hasSize(500);
    }
}
