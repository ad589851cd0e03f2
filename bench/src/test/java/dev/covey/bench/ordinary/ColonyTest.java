package dev.covey.bench.ordinary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColonyTest {
    @ParameterizedTest
    @EnumSource
    void allLibrariesReachTheSameResultInEveryTick(Workload workload) {
        List<Long> covey = checksums("covey", workload);
        assertThat(covey.subList(0, 6)).as("each tick does something").doesNotHaveDuplicates();
        assertThat(Colony.LIBRARIES)
                .allSatisfy(library -> assertThat(checksums(library, workload)).isEqualTo(covey));
    }

    private static List<Long> checksums(String library, Workload workload) {
        // Enough for two leaders to share a quarry.
        Colony colony = Colony.of(library, workload, 20_000);
        List<Long> checksums = new ArrayList<>();
        for (int tick = 0; tick < 24; tick++) {
            colony.tick();
            checksums.add(colony.checksum());
        }
        return checksums;
    }
}
