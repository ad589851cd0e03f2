package dev.covey.examples.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.save.Saves;
import dev.covey.examples.window.Desktop;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DungeonWindowTest {
    @TempDir
    Path folder;

    @Test
    void keysWalkUndoSaveLoadAndWorkTheMenusAndTheReplayShowsItAll() throws Exception {
        try (Desktop desktop = Desktop.launch(folder, "dungeon", "--record", "run.replay")) {
            desktop.awaitTitle("delving, Cellars, turn 0, health 30, pack 1, map");
            desktop.press("F9");
            desktop.awaitTitle("turn 0,.*dungeon.covey");
            desktop.press("Right", "Down", "a", "space", "u");
            desktop.press("F5");
            desktop.awaitTitle("turn 3,.* Saved to dungeon.covey");
            desktop.press("i");
            desktop.awaitTitle("pack 1, pack$");
            desktop.press("d");
            desktop.awaitTitle("turn 4,.* pack 0, map");
            desktop.press("Escape", "Down", "Down", "Return");
            desktop.awaitTitle("turn 3,.* pack 1, map. Loaded");
            desktop.press("1");
            desktop.awaitTitle("turn 4,.* pack 0, map$");
            desktop.xdotool("keydown", "space");
            desktop.awaitTitle("turn ([7-9]|\\d\\d+),");
            desktop.xdotool("keyup", "space");
            desktop.press("F9", "1", "Escape", "Up", "Return");
            assertThat(desktop.awaitExit()).contains("turn 4,", "pack 0");
        }
        try (Desktop desktop = Desktop.launch(folder, "dungeon", "--watch", "run.replay")) {
            desktop.awaitTitle("The replay");
            desktop.press(Collections.nCopies(30, "Right").toArray(String[]::new));
            desktop.awaitTitle("turn 4,.* pack 0. The replay has ended, in sync");
            desktop.press("Escape");
            desktop.awaitExit();
        }
    }

    @Test
    void itResumesASaveAndStopsAfterTheTicksWithTheHeadlessDigest() throws Exception {
        try (App app = Dungeon.create(5).startup()) {
            app.input(new Order(Order.Act.EAST));
            app.tick();
            Saves.write(app, folder.resolve("five"));
            IntStream.range(0, 10).forEach(tick -> app.tick());
            try (Desktop desktop = Desktop.launch(
                    folder,
                    "dungeon",
                    "--resume",
                    "--save",
                    "five",
                    "--ticks",
                    10,
                    "--screenshot",
                    "map.png",
                    "--inspect",
                    0)) {
                assertThat(desktop.awaitExit())
                        .contains(
                                "Inspector: http://",
                                "turn 1,",
                                "digest=" + HexFormat.of().toHexDigits(app.digest()));
            }
        }
        assertThat(folder.resolve("map.png")).isNotEmptyFile();
    }
}
