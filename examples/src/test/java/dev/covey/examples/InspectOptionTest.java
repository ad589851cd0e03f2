package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InspectOptionTest {
    @Test
    void anInspectedSwarmPrintsItsAddressAndEndsInTheSameWorld() {
        Launch inspected = Launch.of("swarm", "--entities", 100, "--ticks", 5, "--inspect", 0);
        assertThat(inspected.out()).containsPattern("Inspector: http://127\\.0\\.0\\.1:\\d+/\\w{32}/\ntick=5 ");
        assertThat(inspected.lastLine())
                .isEqualTo(Launch.of("swarm", "--entities", 100, "--ticks", 5).lastLine());
    }

    @Test
    void aReplayAndASimulatedNetworkCanBeInspectedToo(@TempDir Path folder) {
        Path file = folder.resolve("swarm.replay");
        Launch.of("swarm", "--entities", 100, "--ticks", 5, "--record", file);
        assertThat(Launch.of("replay", file, "--inspect", 0).out()).contains("Inspector: http", "matched=true");
        assertThat(Launch.of("netsim", "--ticks", 5, "--inspect", 0).out()).contains("Inspector: http", "mismatches=0");
    }

    @ParameterizedTest
    @CsvSource({"--inspect=65536, must be from 0 to 65535", "--inspect-paused, needs --inspect PORT"})
    void aBadFlagIsExplained(String flag, String reason) {
        Launch launch = Launch.of("swarm", "--entities", 100, "--ticks", 1, flag);
        assertThat(launch.code()).isEqualTo(2);
        assertThat(launch.err()).contains(reason);
    }
}
