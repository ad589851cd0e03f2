package dev.covey.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.bench.contender.ArtemisFlock;
import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.examples.boids.Boids;
import dev.covey.examples.boids.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArtemisFlockTest {
    @Test
    void bothLibrariesFlyTheSameFlightBitForBit() {
        try (App app = Boids.create(5, 3000).startup()) {
            ArtemisFlock artemis = new ArtemisFlock(app.world(), true);
            for (int i = 0; i < 60; i++) {
                app.tick();
                artemis.tick();
            }
            List<Entity> flyers = app.world().entities();
            assertThat(flyers.stream().map(artemis::position))
                    .hasSize(3005)
                    .isEqualTo(flyers.stream()
                            .map(flyer -> app.world().get(flyer, Position.class))
                            .toList());
        }
    }
}
