package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.GameBuild;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.internal.app.AppAccess;
import dev.covey.ecs.spi.SystemSpec;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case is the body of a helper that one system calls, and then the static that keeps it on the caller's thread. */
class MutableStaticsTest {
    private static final List<Thread> THREADS = Collections.synchronizedList(new ArrayList<>());

    private static final List<String> CASES = """
            count++; => Help.count
            int seen = Far.level; => Far.level
            LINES.add("a"); => Help.LINES
            int size = LINES.size(); => Help.LINES
            Far.log("a"); => Far.LOG
            new Far().note(); => Far.LOG
            Far.ping(3); => Far.LOG
            IDS.incrementAndGet(); => Help.IDS
            RANDOM.nextInt(); => Help.RANDOM
            TEXT.append(1); => Help.TEXT
            TOTALS[0] += 2; => Help.TOTALS
            int total = TOTALS[0]; => Help.TOTALS
            int[] row = GRID[0]; row[0]++; => Help.GRID
            Far.clear(SCRATCH); => Help.SCRATCH
            queue().add(2); => Help.QUEUE
            TEMP.set(1); => Help.TEMP
            VECS.get(0).set(1); => Help.VECS
            OTHERS.forEach(vec -> vec.set(1)); => Help.OTHERS
            List.of("a").forEach(LINES::add); => Help.LINES
            SINK.accept("a"); => Help.LINES
            new Runnable() { public void run() { count++; } }.run(); => Help.count
            Mode.values()[0].act(); => Help.count
            int sum = DX[0] + DX.length + Far.sum(DX); for (int dx : DX) { sum += dx; } =>
            double wave = WAVES[1] + PRICES.get("a") + NAMES.get(0).length() + ORIGIN.x() + UP.x + LIMIT; =>
            int[] mine = DX.clone(); mine[0]++; new ArrayList<>(NAMES).add("b"); new Vec().set(UP.x); =>
            List<String> LINES = new ArrayList<>(); LINES.add(NAMES.get(0)); int count = 0; count++; =>
            NAMES.stream().sorted(BY_LENGTH).collect(Collectors.toList()).add(Kind.A.label()); =>
            new Walker(Kind.A, DX).step(); =>
            LOGGER.info("a"); System.out.print(""); =>
            """.lines().toList();

    private static final String HELP = """
            class Help {
              record Point(int x) {}
              enum Kind { A; String label() { return name(); } }
              enum Mode { ON { void act() { count++; } }; abstract void act(); }
              static final class Vec { float x; Vec set(float to) { x = to; return this; } }
              static final class Walker {
                final Kind kind; final int[] steps; int at;
                Walker(Kind kind, int[] steps) { this.kind = kind; this.steps = steps; }
                void step() { at += steps[0]; }
              }
              static int count;
              static final int LIMIT = 3;
              static final List<String> LINES = new ArrayList<>();
              static final AtomicInteger IDS = new AtomicInteger();
              static final Random RANDOM = new Random(1);
              static final StringBuilder TEXT = new StringBuilder("a");
              static final int[] TOTALS = {0}, SCRATCH = {0}, DX = {1, 0, -1};
              static final int[][] GRID = {{0}};
              private static final Deque<Integer> QUEUE = new ArrayDeque<>(List.of(1));
              static Deque<Integer> queue() { return QUEUE; }
              private static final Vec TEMP = new Vec(), UP = new Vec().set(1);
              static final List<Vec> VECS = List.of(new Vec()), OTHERS = List.of(new Vec());
              static final Consumer<String> SINK = line -> LINES.add(line);
              static final double[] WAVES = new double[4];
              static final Map<String, Integer> PRICES = new HashMap<>();
              static { for (int i = 0; i < 4; i++) { WAVES[i] = i; } price("a"); }
              private static void price(String item) { PRICES.put(item, 1); }
              static final List<String> NAMES = List.of("a");
              static final Point ORIGIN = new Point(0);
              static final Comparator<String> BY_LENGTH = Comparator.comparing(String::length);
              static final java.util.logging.Logger LOGGER = java.util.logging.Logger.getGlobal();
            """;

    private static final String FAR = """
            class Far {
              static int level;
              private static final List<String> LOG = new ArrayList<>();
              static void log(String line) { LOG.add(line); }
              void note() { log("note"); }
              static void ping(int n) { if (n > 0) { pong(n - 1); } }
              static void pong(int n) { ping(n); log("pong"); }
              static void clear(int[] array) { Arrays.fill(array, 0); }
              static int sum(int[] array) { return array[0] + array[1]; }
            }
            """;

    @TempDir
    static Path folder;

    private static GameBuild.Loaded together;
    private static GameBuild.Loaded apart;

    @BeforeAll
    static void compile() {
        String help = IntStream.range(0, CASES.size())
                .mapToObj(i -> "static void case" + i + "() { " + CASES.get(i).split("=>")[0] + " }\n")
                .collect(Collectors.joining("", HELP, "}"));
        String game = IntStream.range(0, CASES.size())
                .mapToObj(i -> "@GameSystem static void case" + i + "(Entity e) { Help.case" + i + "(); }\n")
                .collect(Collectors.joining("", "class Game {", "}"));
        GameBuild build = new GameBuild(folder).compile(Map.of("Game", game, "Help", help, "Far", FAR));
        together = build.load();
        apart = new GameBuild(folder)
                .compile(Map.of("Help", help, "Far", FAR))
                .compile(Map.of("Game", game))
                .load();
    }

    static Stream<Arguments> cases() {
        return IntStream.range(0, CASES.size()).mapToObj(i -> {
            String[] parts = CASES.get(i).split("=>", -1);
            return Arguments.of(parts[0], parts[1].strip(), "case" + i);
        });
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void theReasonIsTheSameFromSourcesAndFromClassFiles(String body, String field, String system) {
        String expected = field.isEmpty() ? null : "it uses the mutable static " + field;
        assertThat(reasonOf(together.system(system))).as("as a source: " + body).isEqualTo(expected);
        assertThat(reasonOf(apart.system(system)))
                .as("as a class file: " + body)
                .isEqualTo(expected);
    }

    @Test
    void aHelpersHelperThatStartsToUseAStaticIsNoticedThoughTheSystemIsNotRecompiled() throws IOException {
        GameBuild build = new GameBuild(folder)
                .compile(Map.of(
                        "Game", "class Game { @GameSystem static void run(Entity e) { Help.help(); } }",
                        "Help", "class Help { static void help() { Far.act(); } }",
                        "Far", "class Far<T> { static void act() {} }"));
        assertThat(reasonOf(build.load().system("run"))).isNull();

        // An incremental build deletes the classes that name the changed one.
        Path reasons = build.classes().resolve("game/Game_Threads.class");
        assertThat(reasons).content(StandardCharsets.ISO_8859_1).contains("game/Far");
        Files.delete(reasons);
        build.compile(
                Map.of("Far", "class Far<T> { static int n; static void act() { n++; } }"),
                List.of("game.Game"),
                "-processor",
                "dev.covey.processor.CoveyProcessor");
        assertThat(reasonOf(build.load().system("run"))).isEqualTo("it uses the mutable static Far.n");
    }

    @Test
    void aSimulationSystemThatAppendsToAStaticListRunsOnTheCallersThreadThoughItsWarningIsSuppressed() {
        try (App app = new App().threads(4).parallelThreshold(Duration.ZERO)) {
            app.addSystems(Schedules.FIXED_UPDATE, MutableStaticsTestSystems.append());
            app.world().spawnBatch(20_000, new Health(1));
            for (int tick = 0; tick < 20; tick++) {
                THREADS.clear();
                app.tick();
                assertThat(THREADS.stream()
                                .filter(Thread.currentThread()::equals)
                                .count())
                        .isEqualTo(20_000);
            }
        }
    }

    @GameSystem
    @SuppressWarnings("covey:determinism")
    static void append(Health health) {
        THREADS.add(Thread.currentThread());
    }

    private static String reasonOf(SystemConfig system) {
        try (App app = new App().addSystems(Schedules.FIXED_UPDATE, system)) {
            app.tick();
            return AppAccess.of(app.pluginAccess())
                    .simulationCode()
                    .map(SystemSpec.class::cast)
                    .filter(spec -> spec.name().startsWith("game."))
                    .findFirst()
                    .orElseThrow()
                    .callerThreadReason();
        }
    }
}
