package dev.covey.net;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ChurnTest {
    /** A longer run takes {@code -Dchurn.seeds=10000}. */
    @Test
    void mirrorsHoldOnlyTrueValuesAndEndExactWhileTheLinkIsStillBad() {
        long first = Long.getLong("churn.first", 0);
        LongStream.range(first, first + Long.getLong("churn.seeds", 60)).forEach(Churn::run);
    }
}
