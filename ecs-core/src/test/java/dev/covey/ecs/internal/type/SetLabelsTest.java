package dev.covey.ecs.internal.type;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.fixture.GameBuild;
import dev.covey.ecs.spi.registry.RegistryEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
class SetLabelsTest {
    private static final String GAME = """
            class Game {
                enum Side { LEFT }
                record Cell(int x, Cell next) {}
                record Pair<T>(T first, char second) {}
                sealed interface Shape { record Ring(float radius) implements Shape {} }
                record Metres(int value) { public String toString() { return value + " m"; } }
                record Nested(Side side, Cell cell, Pair<Cell> pair, List<? extends Shape> shapes, Metres far)
                        implements SystemSet {}
                record Spoken(String word) implements SystemSet { public String toString() { return word + "!"; } }

                private record Secret(int x) {}
                record Any(Object value) implements SystemSet {}
                record Quoting(Cell cell) implements SystemSet { public String toString() { return "at " + cell; } }
                @Component record Stored(int x) implements SystemSet {}

                static List<SystemSet> generated() {
                    Cell cell = new Cell(1, new Cell(2, null));
                    return List.of(
                            new Nested(Side.LEFT, cell, new Pair<>(cell, 'c'), List.of(new Shape.Ring(2)), new Metres(3)),
                            new Spoken("go"),
                            new Any(java.time.Duration.ofSeconds(2)));
                }

                static List<SystemSet> printedByName() {
                    return List.of(
                            new Any(new Secret(1)),
                            new Any(Cell.class),
                            new Any(Optional.of(new Cell(1, null))),
                            new Quoting(new Cell(1, null)),
                            new Stored(1));
                }
            }""";

    private GameBuild.Loaded plain;
    private GameBuild.Loaded shrunk;

    @BeforeAll
    void build(@TempDir Path folder) throws IOException {
        plain = new GameBuild(folder)
                .compile(Map.of("Game", GAME), "-Xlint:all,-processing,-path", "-Werror")
                .load();

        // R8 leaves only the entries in the list.
        GameBuild other = new GameBuild(folder).compile(Map.of("Game", GAME));
        Path list = other.classes().resolve("META-INF/services/" + RegistryEntry.class.getName());
        Files.writeString(list, Files.readString(list).replaceAll("#.*", ""));
        shrunk = other.load();
    }

    @Test
    void aPlainBuildGivesEachRecordsOwnText() {
        assertThat(labels(plain, "generated")).allSatisfy(SetLabelsTest::assertOwnText);
        assertThat(labels(plain, "printedByName")).allSatisfy(SetLabelsTest::assertOwnText);
    }

    @Test
    void aShrunkBuildPrintsWhatHasGeneratedNames() {
        assertThat(labels(shrunk, "generated")).hasSize(3).allSatisfy(SetLabelsTest::assertOwnText);
    }

    @Test
    void aShrunkBuildRefusesWhatWouldPrintItsNewName() {
        assertThat(labels(shrunk, "printedByName"))
                .hasSize(5)
                .allSatisfy(label -> assertThatThrownBy(() -> SetLabels.textOf(label))
                        .isInstanceOf(ConfigurationException.class)
                        .hasMessageContaining(
                                "the system set " + label.getClass().getName()));
    }

    private static void assertOwnText(Object label) {
        assertThat(SetLabels.textOf(label)).isEqualTo(label.toString());
    }

    private static List<?> labels(GameBuild.Loaded game, String method) {
        return (List<?>) game.call("Game", method);
    }
}
