package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.Systems;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.fixture.Everything;
import dev.covey.ecs.fixture.RandomGame;
import dev.covey.ecs.grid.TileGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasesTest {
    private static final String FIRST = """
            enum Item { CANDLE, TORCH } @Component record Bag(List<Item> items, int weight) {} enum Mode { MAP, SHOP }
            class Rules { @GameSystem @Added(Bag.class) static void fill(Bag bag) {} @GameSystem static void idle() {} }""";
    private static final String SECOND = FIRST.replace("CANDLE, ", "")
            .replace("weight", "grams")
            .replace("fill", "pack")
            .replace("idle", "rest");

    @TempDir
    Path folder;

    @Test
    void whatWouldRefuseASaveIsFoundWithoutOne() {
        check(FIRST, "fill", "");
        assertThat(folder.resolve("releases/version-0.txt"))
                .content()
                .contains("\ncomponent Bag: record Bag(items: list(enum Item(CANDLE, TORCH)), weight: int)\n");
        assertThatThrownBy(() -> check(SECOND, "pack", ""))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContainingAll(
                        "- A save of version 0: Bag.items holds CANDLE, which Item no longer has",
                        "dropField(\"Bag\", \"weight\")",
                        "renameSystem(\"Rules.fill\", \"Rules.pack\")");
        String steps = """
                .toVersion(1, step -> step.dropConstant("Item", "CANDLE").renameField("Bag", "weight", "grams")
                    .renameSystem("Rules.fill", "Rules.pack").renameSystem("Rules.idle", "Rules.rest"))""";
        check(SECOND, "pack", steps);
        assertThat(folder.resolve("releases").toFile().list())
                .containsExactlyInAnyOrder("version-0.txt", "version-1.txt");
        assertThatThrownBy(() -> check(SECOND, "pack", steps + """
                .toVersion(2, step -> step.dropType("Sack").dropField("Bag", "weight").dropConstant("Mode", "SHOP"))"""))
                .hasMessageContainingAll(
                        "The step to version 2: dropType(\"Sack\") applies to nothing",
                        "dropField(\"Bag\", \"weight\") applies to nothing",
                        "A save of version 0 or 1: its state Mode is SHOP, which is dropped");
    }

    @Test
    void everyKindOfTypeIsRecordedSoThatItFitsItself() throws IOException {
        Releases.check(
                RandomGame.create(1)
                        .addSystems(Schedule.simulation("odd \"name\\\n"), Systems.exclusive("(é)", world -> {})),
                folder);
        Path file = folder.resolve("version-0.txt");
        String recorded = Files.readString(file);
        Releases.check(RandomGame.create(1), folder);
        assertThat(file).hasContent(recorded);
        assertThat(recorded).contains("component " + Everything.class.getName(), "codec " + TileGrid.class.getName());

        Files.writeString(file, "# A comment\ncomponent Bag: record Bag(items list)\n");
        assertThatThrownBy(() -> Releases.check(new App(), folder))
                .hasMessageEndingWith("version-0.txt: line 2: : is missing before list.");
    }

    private void check(String types, String watcher, String versions) {
        new GameVersions(folder)
                .run(
                        types,
                        GameVersions.withVersions(versions)
                                + """
                app.initState(Mode.MAP).addSystems(Schedules.FIXED_UPDATE, RulesSystems.%s(), RulesSystems.%s());
                Releases.check(app, file.resolveSibling("releases"));
                return "";""".formatted(watcher, types.contains("idle") ? "idle" : "rest"));
    }
}
