package dev.covey.examples.swarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.DeterminismCheck;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SwarmTest {
    @Test
    void isDeterministic() {
        assertThatCode(() ->
                        DeterminismCheck.of(seed -> Swarm.create(seed, 300)).verify())
                .doesNotThrowAnyException();
    }

    @Test
    void keepsTurningOverWithoutDyingOutOrExploding() {
        App app = Swarm.create(9, 2000).threads(1);
        for (int tick = 0; tick < 10_000; tick++) {
            app.tick();
            assertThat(app.world().entityCount()).isBetween(1000, 4000);
        }
        Swarm.Census census = app.world().resource(Swarm.Census.class);
        assertThat(census.alive()).isEqualTo(app.world().entityCount());
        assertThat(census.arrived()).as("it needed no immigrants").isEqualTo(2000);
        assertThat(census.died()).isGreaterThan(10 * 2000);
    }

    @Test
    void aSwarmOfOneSurvivesOnImmigrants() {
        App app = Swarm.create(1, 1);
        IntStream.range(0, 5000).forEach(tick -> app.tick());
        assertThat(app.world().entityCount()).isPositive();
    }
}
