package dev.covey.examples.boids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.DeterminismCheck;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoidsTest {
    @Test
    void isDeterministic() {
        assertThatCode(() -> DeterminismCheck.of(seed -> Boids.create(seed, 1500))
                        .seeds(1)
                        .ticks(2 * Boids.TICKS_PER_SORT + 5)
                        .verify())
                .doesNotThrowAnyException();
    }

    @Test
    void birdsFallIntoLineWithTheirNeighboursAndStayInTheSky() {
        try (App app = Boids.create(3, 2000).startup()) {
            assertThat(alignment(app.world())).isLessThan(0.2);
            IntStream.range(0, 300).forEach(tick -> app.tick());
            assertThat(alignment(app.world())).isGreaterThan(0.8);

            Sky sky = app.world().resource(Sky.class);
            assertThat(app.world().query(Flock.Neighbor.class).stream()
                            .map(bird -> bird.position().get()))
                    .hasSize(2000)
                    .allMatch(at ->
                            Math.abs(at.x() / sky.width() - 0.5) < 0.6 && Math.abs(at.y() / sky.height() - 0.5) < 0.7);
        }
    }

    @Test
    void aBirdFleesFromAHawk() {
        try (App app = Boids.create(1, 1).startup()) {
            app.world().clearEntities();
            Entity bird = app.world().spawn(new Bird(), new Position(300, 170), new Velocity(Steering.CRUISE, 0));
            Entity hawk = app.world().spawn(new Hawk(), new Position(300, 150), new Velocity(Steering.CRUISE, 0));
            app.tick();
            assertThat(app.world().get(bird, Velocity.class).y()).isPositive();
            assertThat(app.world().get(hawk, Velocity.class).y()).isPositive();
        }
    }

    /** Returns the mean cosine between the headings of birds that see each other. */
    private static double alignment(World world) {
        DoubleSummaryStatistics cosines = new DoubleSummaryStatistics();
        world.query(Flock.Neighbor.class).forEachPair((one, other) -> {
            if (Math.abs(one.position().x() - other.position().x()) < Steering.SIGHT
                    && Math.abs(one.position().y() - other.position().y()) < Steering.SIGHT) {
                cosines.accept(Math.cos(heading(one.velocity()) - heading(other.velocity())));
            }
        });
        return cosines.getAverage();
    }

    private static double heading(VelocityRef velocity) {
        return Math.atan2(velocity.y(), velocity.x());
    }
}
