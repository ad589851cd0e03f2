package dev.covey.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.covey.bench.contender.Contender;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A benchmark means nothing unless every contender does the same work. */
class ContenderTest {
    private static final int ENTITIES = 1000;
    private static final int[] ALL = IntStream.range(0, ENTITIES).toArray();

    @ParameterizedTest
    @ValueSource(strings = {"covey", "covey-sparse", "covey-query", "arrays", "artemis", "dominion", "ashley"})
    void onePassMovesEveryEntityOneStep(String name) {
        try (Contender contender = Contender.named(name)) {
            contender.spawn(ENTITIES);
            contender.fragment();
            contender.move();
            assertThat(contender.sumX(ALL)).isCloseTo(ENTITIES * Contender.DELTA, within(0.001f));

            int[] replaced = new Picks(ENTITIES, 100).next();
            contender.respawn(replaced);
            if (!name.equals("arrays")) {
                contender.addAndRemove(replaced);
                contender.addToAllAndRemove();
            }
            assertThat(contender.sumX(replaced)).isZero();

            contender.move();
            assertThat(contender.sumX(ALL)).isCloseTo((2 * ENTITIES - 100) * Contender.DELTA, within(0.001f));
        }
    }
}
