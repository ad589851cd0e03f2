package dev.covey.ecs.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class LogTest {
    private static final String NAME = LogTest.class.getName();
    private static final RuntimeException CAUSE = new IllegalStateException();

    @Test
    void bothHalvesWriteTheSameLines() {
        for (Log log : List.of(JvmLog.named(NAME), new PortableLog(NAME))) {
            assertThat(linesOf(log))
                    .extracting(LogRecord::getLevel, LogRecord::getMessage, LogRecord::getThrown)
                    .containsExactly(
                            tuple(Level.FINE, "a", null),
                            tuple(Level.FINE, "a", CAUSE),
                            tuple(Level.INFO, "b", null),
                            tuple(Level.WARNING, "c {0}", null),
                            tuple(Level.WARNING, "d", CAUSE));
        }
    }

    @Test
    void onAJvmALineNamesTheCodeThatWroteIt() {
        assertThat(linesOf(Log.named(NAME)))
                .extracting(LogRecord::getSourceClassName)
                .containsOnly(NAME);
    }

    private static List<LogRecord> linesOf(Log log) {
        List<LogRecord> lines = new ArrayList<>();
        Logger logger = Logger.getLogger(NAME);
        logger.setLevel(Level.ALL);
        logger.setFilter(line -> {
            line.getSourceClassName(); // It is found on the stack when first asked for.
            lines.add(line);
            return false;
        });
        log.debug(() -> "a");
        log.debug(() -> "a", CAUSE);
        log.info(() -> "b");
        log.warning("c {0}");
        log.warning("d", CAUSE);
        logger.setFilter(null);
        return lines;
    }
}
