package dev.covey.examples.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere a display cannot be taken away")
class DisplayTest {
    @ParameterizedTest
    @ValueSource(strings = {"boids", "dungeon"})
    void withNoDisplayItSaysSoAndNamesTheHeadlessExamples(String game) throws Exception {
        Process launcher = Desktop.launcher(game).redirectErrorStream(true).start();
        assertThat(launcher.getInputStream())
                .asString(StandardCharsets.UTF_8)
                .contains("there is no display", "swarm")
                .hasLineCount(2);
        assertThat(launcher.waitFor()).isOne();
    }
}
