package dev.covey.examples.boids;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.examples.window.Desktop;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoidsWindowTest {
    private static final int BIRDS = 2000;
    private static final int REMEMBERED_TICKS = 300;

    @TempDir
    Path folder;

    @Test
    void keysPauseRewindAndChangeThreadsWhileTheDigestStaysOnCourse() throws Exception {
        try (Desktop desktop = Desktop.launch(folder, "boids", "--seed", 7, "--birds", BIRDS, "--threads", 1)) {
            desktop.awaitTitle("tick [1-9]\\d+,");
            desktop.press("space");
            MatchResult paused = desktop.awaitTitle("tick (\\d+), digest (\\w+), threads 1, .*paused");
            int tick = Integer.parseInt(paused.group(1));
            assertThat(paused.group(2)).isEqualTo(digestAfter(7, tick));

            desktop.press("Left", "Left", "Left", "4");
            desktop.awaitTitle("tick " + (tick - 3) + ", digest " + digestAfter(7, tick - 3) + ", threads 4");
            desktop.press("Right", "Right", "Right");
            desktop.awaitTitle(
                    "tick " + tick + ", digest " + paused.group(2) + ", threads 4, on course, 3 ticks matched");

            desktop.xdotool("keydown", "Left");
            desktop.awaitTitle("tick " + Math.max(0, tick - REMEMBERED_TICKS) + ",");
            desktop.xdotool("keyup", "Left");
            desktop.press("space");
            desktop.awaitTitle("on course, [1-9]\\d+ ticks matched$");
            desktop.press("Escape");
            assertThat(desktop.awaitExit()).contains("on course");
        }
    }

    @Test
    void itStopsAfterTheTicksWithAPictureAndTheHeadlessDigest() throws Exception {
        try (Desktop desktop = Desktop.launch(
                folder,
                "boids",
                "--seed",
                9,
                "--birds",
                BIRDS,
                "--ticks",
                20,
                "--screenshot",
                "sky.png",
                "--inspect",
                0)) {
            assertThat(desktop.awaitExit().lines())
                    .hasSize(3)
                    .anyMatch(line -> line.startsWith("Inspector: http://"))
                    .endsWith("digest=" + digestAfter(9, 20));
        }
        BufferedImage picture = ImageIO.read(folder.resolve("sky.png").toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(1280, 720);
        assertThat(IntStream.of(picture.getRGB(0, 100, 1280, 500, null, 0, 1280))
                        .filter(rgb -> (rgb & 0xff00) > 0x6000)
                        .count())
                .as("pixels of birds")
                .isGreaterThan(10L * BIRDS);
    }

    private static String digestAfter(long seed, int ticks) {
        try (App app = Boids.create(seed, BIRDS).startup()) {
            IntStream.range(0, ticks).forEach(tick -> app.tick());
            return HexFormat.of().toHexDigits(app.digest());
        }
    }
}
