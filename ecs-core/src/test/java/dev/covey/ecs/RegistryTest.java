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
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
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

    // Its second app has only the registry to tell it what the save's Spot is.
    private static final String SAVING = """
            public class Game implements Supplier<Object> {
                @Component record Spot(int x) {}
                public Object get() {
                    try (App first = new App(); App second = new App()) {
                        Entity entity = first.world().spawn(new Spot(7));
                        var save = new java.io.ByteArrayOutputStream();
                        dev.covey.ecs.save.Saves.write(first, save);
                        dev.covey.ecs.save.Saves.load(second, new java.io.ByteArrayInputStream(save.toByteArray()));
                        return second.world().get(entity, Spot.class).x();
                    }
                }
            }""";

    private static final Map<String, String> SPOT = Map.of("Spot", "@Component record Spot(int x) {}");

    @TempDir
    Path folder;

    @Test
    void anIncrementalBuildListsOldAndNewTypesButNotDeletedOnes() throws IOException {
        GameBuild build =
                new GameBuild(folder).compile(Map.of("Old", "@Component record Old() {}", "Gone", "enum Gone { A }"));
        Files.delete(build.classes().resolve("game/Gone.class"));
        build.compile(Map.of("Game", "class Game { enum Mode { A } @QueryData interface Rows { Old old(); } }"));

        assertThat(Listing.typesOf(build.load().loader()).stream().map(Class::getName))
                .filteredOn(name -> name.startsWith("game."))
                .containsExactlyInAnyOrder("game.Old", "game.Game$Mode", "game.Game$Rows");
    }

    @Test
    void aSecondCompilationKeepsTheTypesOfAFolderThatIsNotOnItsClassPath() throws IOException {
        GameBuild build = new GameBuild(folder).compile(SPOT);
        Path source = Files.writeString(
                folder.resolve("Late.java"), "package game; @dev.covey.ecs.Component record Late() {}");
        String covey = System.getProperty("java.class.path");
        run(
                "javac",
                "-cp",
                covey,
                "-processorpath",
                covey,
                "-d",
                build.classes().toString(),
                source.toString());

        assertThat(Listing.typesOf(build.load().loader()).stream().map(Class::getName))
                .contains("game.Spot", "game.Late");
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
        Class<?> mode = Listing.typesOf(loader).stream()
                .filter(type -> type.getName().equals("game.Mode"))
                .findFirst()
                .orElseThrow();
        assertThat(Generated.bindingOf(mode))
                .isEqualTo(new PlainType("game.Mode", List.of(), List.of("A"), List.of(), List.of()));
    }

    @Test
    void aCompanionIsTheOneThatTheListNames() throws Exception {
        String elsewhere = """
                class Elsewhere {
                    static final Object KEPT = dev.covey.ecs.spi.Generated.register(
                            dev.covey.ecs.spi.Generated.VERSION, Thing.class, "elsewhere");
                }""";
        ClassLoader loader = withLines(
                        Map.of("Thing", "class Thing {}", "Elsewhere", elsewhere), "#game.Thing game.Elsewhere")
                .loader();
        assertThat(Generated.bindingOf(loader.loadClass("game.Thing"))).isEqualTo("elsewhere");
    }

    @Test
    void aJarThatKeptAnotherJarsListStillHasItsTypes() throws Exception {
        GameBuild build = new GameBuild(folder).compile(SPOT);
        Files.writeString(build.classes().resolve(LIST), "#other.Type other.Type_Type\nother.Type_Type$Entry_\n");
        try (URLClassLoader loader = new URLClassLoader(urlsOf(jarOf(build)), parent())) {
            assertThat(World.typeOf(loader.loadClass("game.Spot")).name()).isEqualTo("game.Spot");
        }
    }

    @Test
    void aPlainResourceAndALocalLoadNoOtherTypeAndReadNoOtherList() throws Exception {
        GameBuild build = new GameBuild(folder).compile(SPOT).compile(Map.of("Game", """
                class Game {
                    static class Sprites {}
                    record Tally(int ticks) { @Default static final Tally NONE = new Tally(0); }
                    @GameSystem static void count(Local<Tally> tally) {}
                    static void play() {
                        try (App app = new App().insertResource(new Sprites())) {
                            app.addSystems(Schedules.FIXED_UPDATE, GameSystems.count()).tick();
                        }
                    }
                }"""));
        List<String> asked = new CopyOnWriteArrayList<>();
        try (URLClassLoader loader = new URLClassLoader(urlsOf(jarOf(build)), parent()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                asked.add(name);
                return super.findClass(name);
            }

            @Override
            public Enumeration<URL> findResources(String name) throws IOException {
                asked.add(name);
                return super.findResources(name);
            }
        }) {
            new GameBuild.Loaded(loader).call("Game", "play");
        }
        assertThat(asked).contains("game.Game$Sprites").noneMatch(name -> name.matches(".*(Spot|META-INF).*"));
    }

    @Test
    void aNamedModuleThatOpensNothingSavesAndLoads() throws Exception {
        GameBuild build = new GameBuild(folder).compile(Map.of("Game", SAVING));
        Path descriptor = Files.writeString(folder.resolve("module-info.java"), "module game {}");
        run("javac", "-proc:none", "-d", build.classes().toString(), descriptor.toString());
        Configuration resolved = ModuleLayer.boot()
                .configuration()
                .resolve(ModuleFinder.of(build.classes()), ModuleFinder.of(), Set.of("game"));
        ModuleLayer.Controller layer =
                ModuleLayer.defineModulesWithOneLoader(resolved, List.of(ModuleLayer.boot()), parent());
        Module game = layer.layer().findModule("game").orElseThrow();
        layer.addReads(game, App.class.getModule());

        // The package is opened only once Covey has bound the type, and only so that this test can start the game.
        Class<?> spot = game.getClassLoader().loadClass("game.Game$Spot");
        assertThat(Listing.typesOf(game.getClassLoader())).contains(spot);
        assertThat(World.typeOf(spot).name()).isEqualTo("game.Game.Spot");
        layer.addExports(game, "game", getClass().getModule());
        assertThat(play(game.getClassLoader())).isEqualTo(7);
    }

    @Test
    void aListWhoseCommentsAMergeHasDroppedStillServes() throws Exception {
        GameBuild build = new GameBuild(folder).compile(Map.of("Game", SAVING));
        Files.writeString(build.classes().resolve(LIST), "game.Game_Spot_Type$Entry_");
        assertThat(play(build.load().loader())).isEqualTo(7);
    }

    @Test
    void theListMayBeInAnotherFolderThanTheClass() throws Exception {
        GameBuild build = new GameBuild(folder).compile(Map.of("Game", SAVING));
        Path other = Files.createDirectory(folder.resolve("other"));
        Files.move(build.classes().resolve("META-INF"), other.resolve("META-INF"));
        try (URLClassLoader loader = new URLClassLoader(urlsOf(build.classes(), other), parent())) {
            assertThat(play(loader)).isEqualTo(7);
        }
    }

    @Test
    void aTypeThatIsCompiledWhileTheGameRunsIsFound() throws Exception {
        GameBuild build = new GameBuild(folder).compile(SPOT);
        Files.setLastModifiedTime(build.classes().resolve(LIST), FileTime.fromMillis(1000));
        ClassLoader loader = build.load().loader();
        assertThat(Generated.bindingOf(loader.loadClass("game.Spot"))).isNotNull();
        build.compile(Map.of("Late", "@Component record Late() {}"));
        assertThat(Generated.bindingOf(loader.loadClass("game.Late"))).isNotNull();
    }

    @Test
    void aLoaderThatShowsNoFilesStillHasItsTypes() throws Exception {
        Path classes = new GameBuild(folder).compile(SPOT).classes();
        ClassLoader loader = new ClassLoader(parent()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                try {
                    byte[] bytes = Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class"));
                    return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException e) {
                    throw new ClassNotFoundException(name, e);
                }
            }
        };
        assertThat(World.typeOf(loader.loadClass("game.Spot")).name()).isEqualTo("game.Spot");
    }

    @Test
    void eclipseListsTheSoundFilesOfABuildThatHasAnError() throws IOException {
        Path spot = Files.writeString(
                folder.resolve("Spot.java"), "package game; @dev.covey.ecs.Component record Spot(int x) {}");
        Path bad = Files.writeString(
                folder.resolve("Bad.java"), "package game; @dev.covey.ecs.Component record Bad(Thread thread) {}");
        String covey = System.getProperty("java.class.path");
        String[] arguments = Stream.of(
                        "-17",
                        "-proceedOnError",
                        "-cp",
                        covey,
                        "-processorpath",
                        covey,
                        "-d",
                        folder,
                        "-s",
                        folder,
                        spot,
                        bad)
                .map(Object::toString)
                .toArray(String[]::new);
        PrintWriter said = new PrintWriter(new StringWriter());

        assertThat(BatchCompiler.compile(arguments, said, said, null)).isFalse();
        assertThat(folder.resolve("game/Spot_Type.class")).exists();
        assertThat(folder.resolve(LIST)).content().contains("#game.Spot game.Spot_Type");
    }

    @Test
    void aRenamedCompanionIsFoundThroughItsEntry() throws Exception {
        ClassLoader loader = withLines(Map.of("Moved", MOVED), "game.Moved").loader();
        assertThat(Generated.bindingOf(loader.loadClass("game.Moved"))).isEqualTo("moved");
    }

    @Test
    void aPrivateEnumIsReadFromItsClassFileEvenBesideAStaleLine() throws IOException {
        assertThat(withLines(Map.of("Game", HIDDEN), "#game.Gone game.Gone_Type", "game.Gone_Type$Entry_")
                        .call("Game", "scheduleName"))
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
        assertThatThrownBy(() -> Listing.typesOf(loader)).hasMessageContainingAll("game.Removed", "META-INF/proguard");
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

    private static Object play(ClassLoader loader) throws ReflectiveOperationException {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return ((Supplier<?>) loader.loadClass("game.Game").getConstructor().newInstance()).get();
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    private Path jarOf(GameBuild build) {
        Path jar = folder.resolve("game.jar");
        run("jar", "--create", "--file", jar.toString(), "-C", build.classes().toString(), ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static URL[] urlsOf(Path... paths) throws IOException {
        URL[] urls = new URL[paths.length];
        for (int i = 0; i < paths.length; i++) {
            urls[i] = paths[i].toUri().toURL();
        }
        return urls;
    }

    private static ClassLoader parent() {
        return RegistryTest.class.getClassLoader();
    }

    private GameBuild.Loaded withLines(Map<String, String> sources, String... lines) throws IOException {
        GameBuild build = new GameBuild(folder).compile(sources);
        Path list = build.classes().resolve(LIST);
        Files.createDirectories(build.classes().resolve("META-INF/services"));
        Files.write(list, List.of(lines), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        return build.load();
    }
}
