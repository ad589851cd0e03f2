package dev.covey.examples.arena.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.examples.window.Desktop;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArenaWindowTest {
    @TempDir
    Path folder;

    @Test
    void keysAcceptAnInvitationMoveTheFighterAndWorsenTheLink() throws Exception {
        try (Desktop desktop = Desktop.launch(folder, "arena", "play", "--late", "--slots", 2)) {
            desktop.awaitTitle("Invited");
            desktop.press("y");
            desktop.awaitTitle("Playing for Red");

            desktop.xdotool("keydown", "w");
            desktop.awaitTitle("at \\S+ 0\\.5,");
            desktop.xdotool("keyup", "w");
            desktop.xdotool("mousemove", "1200", "80", "mousedown", "1");
            desktop.awaitTitle("shooting");

            desktop.press("2", "2", "2", "1", "4");
            desktop.awaitTitle("ping 2\\d\\d ms with 200 ms and 5% loss added");
            desktop.press("Escape");
            desktop.awaitExit();
        }
    }

    @Test
    void keysDropTheConnectionAndRestartTheServer() throws Exception {
        try (Desktop desktop = Desktop.launch(folder, "arena", "play", "--slots", 2, "--inspect", 0)) {
            desktop.awaitTitle("Playing for Red");
            for (String key : new String[] {"5", "6"}) {
                desktop.press(key);
                desktop.awaitTitle("Connecting");
                desktop.awaitTitle("Playing for Red");
            }
            desktop.press("Escape");
            desktop.awaitExit();
        }
    }

    @Test
    void aPitchThatScrollsHasNoFloorBeyondItsEnd() throws Exception {
        try (Desktop desktop =
                Desktop.launch(folder, "arena", "play", "--slots", 20, "--ticks", 60, "--screenshot", "arena.png")) {
            assertThat(desktop.awaitExit()).contains("Playing for Red at 7.0 3.0");
        }
        BufferedImage picture = ImageIO.read(folder.resolve("arena.png").toFile());

        int margin = picture.getRGB(5, 200);
        assertThat(picture.getRGB(300, 200)).isEqualTo(margin);
        assertThat(picture.getRGB(300, 500)).isNotEqualTo(margin);
    }

    @Test
    void itStopsAfterTheTicksWithAPictureOfBothTeams() throws Exception {
        try (Desktop desktop = Desktop.launch(
                folder, "arena", "play", "--seed", 3, "--ticks", 120, "--screenshot", "arena.png", "--inspect", 0)) {
            assertThat(desktop.awaitExit()).contains("Inspector: http://", "Playing for Red");
        }

        BufferedImage picture = ImageIO.read(folder.resolve("arena.png").toFile());
        int[] pitch = picture.getRGB(200, 70, 880, 600, null, 0, 880);
        for (int team : new int[] {0xffff5468, 0xff42b0ff}) {
            assertThat(IntStream.of(pitch).filter(rgb -> rgb == team).count()).isGreaterThan(1000);
        }
    }
}
