package dev.covey.examples.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.examples.window.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriftingTest {
    @Test
    void aKeyMovesTheShip(@TempDir Path folder) throws IOException {
        try (Desktop desktop = Desktop.launchMain(folder, Drifting.class)) {
            desktop.awaitTitle("x=0.0");
            desktop.xdotool("keydown", "Right");
            assertThat(Integer.parseInt(desktop.awaitTitle("x=([1-9]\\d*)").group(1)) % 4)
                    .isZero();
        }
    }
}
