package dev.covey.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class GameRunsTest {
    @Test
    void anUnknownWordIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GameRuns(List.of("fresh", "hits", "5000", "bulets")))
                .withMessageContaining("bulets");
    }

    @Test
    void theThreeReadersSeeOnlyTheNeighboursThatChanged() {
        Neighbours neighbours = new Neighbours(1000);
        for (int tick = 0; tick < 4; tick++) {
            neighbours.tick();
        }
        // The last 200 changes are second ones.
        assertThat(neighbours.seen()).isEqualTo(new Neighbours.Seen(4 * Neighbours.CHANGES, 1000 + 200 * 2, 2));
    }
}
