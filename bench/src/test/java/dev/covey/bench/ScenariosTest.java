package dev.covey.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.covey.bench.game.Game;
import dev.covey.bench.particles.Particles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenariosTest {
    @ParameterizedTest
    @ValueSource(strings = {"covey", "artemis", "dominion"})
    void theSameParticlesLiveAndDieAsInBareArrays(String name) {
        try (Particles expected = Particles.named("arrays", 500);
                Particles particles = Particles.named(name, 500)) {
            for (int tick = 0; tick < 300; tick++) {
                expected.tick();
                particles.tick();
            }
            assertThat(particles.emitted()).isEqualTo(expected.emitted()).isGreaterThan(1500);
            assertThat(particles.sumOfX()).isCloseTo(expected.sumOfX(), withinPercentage(0.001));
        }
    }

    @Test
    void bothLibrariesPlayTheSameBigGame() {
        Game covey = Game.named("covey", 1000);
        Game artemis = Game.named("artemis", 1000);
        for (int tick = 0; tick < 300; tick++) {
            covey.tick();
            artemis.tick();
            assertThat(covey.checksum()).isEqualTo(artemis.checksum()).isPositive();
        }
    }
}
