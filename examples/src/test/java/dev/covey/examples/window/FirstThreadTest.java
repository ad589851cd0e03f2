package dev.covey.examples.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.examples.Main;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
    @Test
    void onlyMacOsRestartsAndOnlyOnce() {
        assertThat(FirstThread.needsRestart("Mac OS X", Map.of())).isTrue();
        assertThat(FirstThread.needsRestart("Mac OS X", Map.of("COVEY_RESTARTED", "1")))
                .isFalse();
        assertThat(FirstThread.needsRestart("Linux", Map.of())).isFalse();
        assertThat(FirstThread.needsRestart("Windows 11", Map.of())).isFalse();
    }

    @Test
    void theSecondJvmGetsTheFlagAndRunsTheSameCommand() throws Exception {
        List<String> command = new ArrayList<>(FirstThread.command(Main.class, List.of("boids", "--help")));
        assertThat(command.remove(1)).isEqualTo("-XstartOnFirstThread"); // Only macOS's launcher knows it.
        Process second = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(second.getInputStream()).asString(StandardCharsets.UTF_8).contains("--birds");
        assertThat(second.waitFor()).isZero();
    }
}
