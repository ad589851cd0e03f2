package dev.covey.cluster.internal.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.cluster.internal.archive.LogIndex;
import dev.covey.cluster.internal.setup.Member;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The choices of one member of three. */
class LogChoiceTest {
    private static final Member A = new Member(0, "a", 9000);
    private static final Member B = new Member(1, "b", 9000);
    private static final LogIndex NONE = LogIndex.EMPTY;

    @Test
    void aNewClusterStartsOnceAMajorityIsKnownToBeEmpty() {
        assertThat(trusted(NONE, Map.of())).isEqualTo(LogChoice.WAIT);
        assertThat(trusted(NONE, Map.of(A, NONE))).isEqualTo(LogChoice.OWN);
    }

    @Test
    void aMemberWithoutItsFolderHearsBothOthersAndTakesTheLaterLog() {
        assertThat(trusted(NONE, Map.of(A, log(3, 0, 900)))).isEqualTo(LogChoice.WAIT);
        assertThat(trusted(NONE, Map.of(A, log(3, 0, 900), B, log(4, 0, 800)))).isEqualTo(copyOf(B));
        assertThat(trusted(NONE, Map.of(A, log(3, 0, 900), B, NONE))).isEqualTo(copyOf(A));
    }

    @Test
    void aMemberKeepsItsLogUnlessTheRestOfItIsPruned() {
        assertThat(trusted(log(1, 0, 100), Map.of())).isEqualTo(LogChoice.OWN);
        assertThat(trusted(log(1, 0, 100), Map.of(A, log(2, 100, 900)))).isEqualTo(LogChoice.OWN);
        assertThat(trusted(log(1, 0, 100), Map.of(A, log(2, 101, 900)))).isEqualTo(copyOf(A));
    }

    @Test
    void aDistrustedLogIsNotGivenUpForOneThatMayLackCommittedTicks() {
        LogIndex own = log(2, 0, 500);

        assertThat(LogChoice.of(own, true, Map.of(A, NONE), 2)).isEqualTo(LogChoice.WAIT);
        assertThat(LogChoice.of(own, true, Map.of(A, log(2, 0, 400)), 2)).isEqualTo(LogChoice.WAIT);
        assertThat(LogChoice.of(own, true, Map.of(A, log(2, 0, 500)), 2)).isEqualTo(copyOf(A));
    }

    private static LogChoice trusted(LogIndex own, Map<Member, LogIndex> others) {
        return LogChoice.of(own, false, others, 2);
    }

    private static LogChoice copyOf(Member source) {
        return new LogChoice(false, Optional.of(source));
    }

    private static LogIndex log(long term, long start, long end) {
        return new LogIndex(0, start, end, List.of(new LogIndex.Term(term, 0)), List.of());
    }
}
