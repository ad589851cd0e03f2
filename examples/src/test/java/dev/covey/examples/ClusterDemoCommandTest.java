package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ClusterDemoCommandTest {
    @Test
    void theDemoEndsOnItsFiguresAndLeavesNoProcess() {
        List<ProcessHandle> before = ProcessHandle.current().children().toList();
        Launch demo = Launch.of("cluster", "demo", "--seconds", 1, "--bots", 2, "--kills", 1);
        assertThat(demo.out())
                .as(demo.err())
                .containsPattern(
                        "kills=1\nfailover_ms=\\d{3,}\nlost=0\nduplicated=0\ncompared=\\d{2,}\nmismatches=0\n$");
        assertThat(demo.code()).isZero();
        assertThat(ProcessHandle.current().children()).isSubsetOf(before);
    }

    @Test
    void aBadFlagIsRefused() {
        assertThat(Launch.of("cluster", "demo", "--bots", 0).err()).contains("--bots must be from 1");
    }
}
