package dev.covey.examples.colony;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Replay;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.window.Desktop;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColonyWindowTest {
    @TempDir
    Path folder;

    @Test
    void itStopsAfterTheTicksWithAPictureAndTheHeadlessDigest() throws Exception {
        try (Desktop desktop = Desktop.launch(
                        folder, "colony", "--seed", 9, "--ticks", 20, "--screenshot", "valley.png", "--inspect", 0);
                App headless = Colony.create(9, Content.builtIn())) {
            IntStream.range(0, 20).forEach(tick -> headless.tick());
            assertThat(desktop.awaitExit().lines())
                    .hasSize(3)
                    .anyMatch(line -> line.startsWith("Inspector: http://"))
                    .endsWith("digest=" + HexFormat.of().toHexDigits(headless.digest()));
        }
        BufferedImage picture = ImageIO.read(folder.resolve("valley.png").toFile());
        assertThat(picture.getRGB(390, 250) & 0xffffff)
                .as("the first hut's roof")
                .isEqualTo(0xb5533c);
    }

    @Test
    void aKeyAndAnEditedFileChangeTheRunningGameWhichIsSavedAndReplayed() throws Exception {
        Path mod = Files.createDirectory(folder.resolve("mod"));
        try (Desktop desktop =
                Desktop.launch(folder, "colony", "--definitions", "mod", "--save", "save", "--record", "replay")) {
            desktop.awaitTitle("tick=[1-9].* settlers=3");
            desktop.xdotool("mousemove", "600", "400");
            desktop.press("t");
            Files.writeString(mod.resolve("guest.yaml"), """
                    scenes: {valley: {entities: {zed: {extends: forager, components: {Resident: {name: Zed, home: null}}}}}}
                    """);
            desktop.awaitTitle("settlers=4");
            desktop.press("space");
            desktop.awaitTitle("paused");
            desktop.press("Escape");
            assertThat(desktop.awaitExit()).contains("digest=");
        }
        try (App saved = Colony.create(0, Content.in(mod));
                App viewer = Colony.create(0, Content.builtIn());
                Playback playback = Replay.read(folder.resolve("replay")).play(viewer)) {
            Saves.load(saved, folder.resolve("save"));
            assertThat(saved.world().resource(Chronicle.class).lines()).contains("You plant a tree.");
            assertThat(playback.verify()).isEmpty();
            assertThat(viewer.digest()).isEqualTo(saved.digest());
        }
    }
}
