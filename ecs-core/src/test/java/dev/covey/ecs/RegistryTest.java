package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.fixture.GameBuild;
import dev.covey.ecs.internal.registry.Listing;
import dev.covey.ecs.spi.Generated;
import dev.covey.ecs.spi.PlainType;
import dev.covey.ecs.spi.registry.RegistryEntry;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegistryTest {
    private static final String LIST = "META-INF/services/" + RegistryEntry.class.getName();

    // An entry that is not where its class's name says, which is what a shrinker leaves.
    private static final String MOVED = """
            public class Moved extends dev.covey.ecs.spi.registry.RegistryEntry {
                public Moved() { super(Moved.class); }
                public Object binding() { return "moved"; }
            }""";

    private static final String HIDDEN = """
            class Game {
                @Transient private enum Screen { @StableName("START") TITLE }
                static String scheduleName() {
                    Schedule schedule = Schedules.onEnter(Screen.TITLE);
                    return schedule.name() + " " + schedule.isSimulation();
                }
            }""";

    @TempDir
    Path folder;

    @Test
    void anIncrementalBuildListsOldAndNewTypesButNotDeletedOnes() throws IOException {
        GameBuild build =
                new GameBuild(folder).compile(Map.of("Old", "@Component record Old() {}", "Gone", "enum Gone { A }"));
        Files.delete(build.classes().resolve("game/Gone.class"));
        build.compile(Map.of("Game", "class Game { enum Mode { A } @QueryData interface Rows { Old old(); } }"));

        assertThat(Listing.read(build.load().loader()).types().stream().map(Class::getName))
                .filteredOn(name -> name.startsWith("game."))
                .containsExactlyInAnyOrder("game.Old", "game.Game$Mode", "game.Game$Rows");
    }

    @Test
    void theListIsWrittenAgainFromClassesThatGradleLeavesAlone() throws IOException {
        GameBuild build = new GameBuild(folder).compile(Map.of("Old", "@Component record Old() { enum Mode { A } }"));
        List<String> clean = Files.readAllLines(build.classes().resolve(LIST));
        Files.delete(build.classes().resolve(LIST));
        build.compile(Map.of("Game", "class Game {}"), List.of("game.Old"));

        assertThat(Files.readAllLines(build.classes().resolve(LIST))).hasSize(4).isEqualTo(clean);
    }

    @Test
    void listingInitialisesNoType() {
        ClassLoader loader = new GameBuild(folder)
                .compile(Map.of("Mode", "enum Mode { A; static { if (true) throw new IllegalStateException(); } }"))
                .load()
                .loader();
        Class<?> mode = Listing.read(loader).types().stream()
                .filter(type -> type.getName().equals("game.Mode"))
                .findFirst()
                .orElseThrow();
        assertThat(Generated.bindingOf(mode))
                .isEqualTo(new PlainType("game.Mode", List.of(), List.of("A"), List.of(), null));
    }

    @Test
    void aRenamedCompanionIsFoundThroughItsEntry() throws Exception {
        ClassLoader loader = withLines(Map.of("Moved", MOVED), "game.Moved").loader();
        assertThat(Generated.bindingOf(loader.loadClass("game.Moved"))).isEqualTo("moved");
    }

    @Test
    void aPrivateEnumIsReadFromItsClassFileEvenBesideAStaleLine() throws IOException {
        assertThat(withLines(Map.of("Game", HIDDEN), "game.Deleted").call("Game", "scheduleName"))
                .isEqualTo("OnEnter(game.Game.Screen.START) false");
    }

    @Test
    void aPrivateEnumIsRefusedOnceClassesAreRenamed() throws IOException {
        GameBuild.Loaded game = withLines(Map.of("Game", HIDDEN, "Moved", MOVED), "game.Moved");
        assertThatThrownBy(() -> game.call("Game", "scheduleName"))
                .rootCause()
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContainingAll("game.Game$Screen", "not private");
    }

    @Test
    void aMissingEntryIsRefusedOnceClassesAreRenamed() throws IOException {
        ClassLoader loader =
                withLines(Map.of("Moved", MOVED), "game.Moved", "game.Removed").loader();
        assertThatThrownBy(() -> Listing.read(loader)).hasMessageContainingAll("game.Removed", "META-INF/proguard");
    }

    @Test
    void aModThatWasUsedCanBeUnloaded() throws InterruptedException {
        Supplier<ClassLoader> played = () -> {
            GameBuild.Loaded mod =
                    new GameBuild(folder).compile(Map.of("Game", """
                            class Game {
                                enum Mode { A }
                                static class Plain {}
                                @Component record Spot(int x) {}
                                static void play() {
                                    try (App app = new App().initState(Mode.A).insertResource(new Plain())) {
                                        app.world().spawn(new Spot(1));
                                        app.tick();
                                    }
                                }
                            }""")).load();
            mod.call("Game", "play");
            return mod.loader();
        };
        ReferenceQueue<ClassLoader> unloaded = new ReferenceQueue<>();
        Reference<ClassLoader> loader = new WeakReference<>(played.get(), unloaded);
        System.gc();
        assertThat(unloaded.remove(20_000)).isSameAs(loader);
    }

    private GameBuild.Loaded withLines(Map<String, String> sources, String... lines) throws IOException {
        GameBuild build = new GameBuild(folder).compile(sources);
        Path list = build.classes().resolve(LIST);
        Files.createDirectories(build.classes().resolve("META-INF/services"));
        Files.write(list, List.of(lines), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        return build.load();
    }
}
