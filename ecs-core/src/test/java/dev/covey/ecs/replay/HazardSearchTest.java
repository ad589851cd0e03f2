package dev.covey.ecs.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.fixture.GameBuild;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case is the body of one system. They share a class and its statics, and each is checked in an app of its own. */
class HazardSearchTest {
    private static final List<String> CASES = """
            a = Math.sin(p.x()); => PortableMath.sin
            a = Help.wave(p.x()); => PortableMath.sin
            a = DECAY; => PortableMath.pow
            a = WAVES[p.n()]; => PortableMath.cos
            a = BUILT[p.n()]; => StrictMath.tan
            a = Tier.LOW.cost; => PortableMath.exp
            a = Stream.of(1.0).map(Math::log).count(); => PortableMath.log
            a = CURVE.applyAsDouble(1); => StrictMath.cbrt
            a = Help.any().think(); => StrictMath.atan
            a = Move.JUMP.apply(); => StrictMath.sinh
            new ArrayList<Kind>().sort(new Help.ByAngle()); => StrictMath.acos
            a = StrictMath.pow(p.x(), 3); => PortableMath.pow
            a = Math.copySign(1f, p.x()); => StrictMath.copySign
            a = java.awt.geom.AffineTransform.getRotateInstance(p.x()).getScaleX(); => AWT's getRotateInstance
            a = Float.floatToRawIntBits(p.x()); => floatToIntBits
            a = SHARED.nextInt(); => random source
            a = SHARED.nextInt(1, 7); => random source
            a = SHARED.nextFloat(2f); => random source
            a = java.util.random.RandomGenerator.getDefault().nextInt(); => random source
            a = new Date().getTime(); => A clock
            a = Runtime.getRuntime().availableProcessors(); => availableProcessors
            a = DoubleStream.of(1, 2, 3).parallel().sum(); => timing of threads
            a = List.of(1).parallelStream().findAny().get(); => timing of threads
            SEEN.add(1); => static Game.SEEN
            a = SEEN.size(); => static Game.SEEN
            a = IDS.incrementAndGet(); => static Game.IDS
            a = counter; => static Game.counter
            Help.clear(SCRATCH); => static Game.SCRATCH
            TEMP.set(1).x++; => static Game.TEMP
            GROUPS.get(Kind.A).add(1); => static Game.GROUPS
            for (Kind k : KINDS) a++; => hash codes
            for (Kind k : Stream.of(Kind.values()).collect(Collectors.toSet())) a++; => hash codes
            for (var e : Stream.of(Kind.values()).collect(Collectors.groupingBy(k -> k)).entrySet()) a++; => hash codes
            List<Kind> l = new ArrayList<>(KINDS); => hash codes
            List<Kind> l = new ArrayList<>(); l.addAll(new HashSet<>(l)); => hash codes
            a = Help.walk(new HashMap<>()); => hash codes
            Set<Kind> s = new TreeSet<>(); try { s = KINDS; p.n(1); s = new TreeSet<>(); } catch (Error e) { s.iterator(); } => hash codes
            Set<Kind> s = KINDS; try { p.n(1); s = new TreeSet<>(); } catch (Error e) { s.iterator(); } => hash codes
            Set<Kind> s = KINDS; try { s = new TreeSet<>(); } catch (Error e) { return; } s.iterator(); =>
            Set<Kind> s = new TreeSet<>(), u = s; while (a++ < 3) { s.iterator(); s = u; u = KINDS; } => hash codes
            a = 1L + (switch (p.n()) { case 1 -> ORDER; case 9 -> KINDS; default -> ORDER; }).iterator().next().ordinal(); => hash codes
            { Set<Kind> s = KINDS; } { long n = p.n() > 0 ? 1 : 2; } { List<Kind> l = ORDER; if (a > 0) l.iterator(); } =>
            int n = 0; for (int v : PRICES.values()) n += v; a = n; =>
            long n = 0; int k = 0; for (var e : PRICES.entrySet()) { int v = e.getValue(); if (v > 1) { n -= 2L * v; k++; } } a = n + k; =>
            int n = 0; for (Cell c : new HashSet<Cell>()) { if (c.n() < 0) continue; n += c.n(); } a = n; =>
            float n = 0; for (int v : PRICES.values()) n += v; a = n; => hash codes
            int n = 0; for (int v : PRICES.values()) n += v * 0.5f; a = n; => hash codes
            int n = 0; for (int v : PRICES.values()) n = v; a = n; => hash codes
            int n = 0; for (int v : PRICES.values()) n = v - n; a = n; => hash codes
            int n = 0; for (int v : PRICES.values()) n += n + v; a = n; => hash codes
            int n = 0; for (int v : PRICES.values()) if (n < 5) n += v; a = n; => hash codes
            int n = 0, i = 0; for (int v : PRICES.values()) n += v * i++; a = n; => hash codes
            int n = 0, last = 0; for (int v : PRICES.values()) { n += last; last = v; } a = n; => hash codes
            int n = 0; for (int v : PRICES.values()) { n += v; if (v > 2) break; } a = n; => hash codes
            int n = 0; for (int v : PRICES.values()) { n += v; p.n(v); } => hash codes
            int n = 0; var i = PRICES.values().iterator(); while (i.hasNext()) n = i.next(); a = n; => hash codes
            a = Help.walk(Collections.unmodifiableMap(new HashMap<>())); => hash codes
            for (Kind k : Help.made()) a++; => hash codes
            a = new Help.Bag(new HashSet<>()).first().ordinal(); => hash codes
            a = KINDS.stream().filter(k -> true).findFirst().get().ordinal(); => hash codes
            Map<Kind, Set<Kind>> m = new TreeMap<>(); m.computeIfAbsent(Kind.A, k -> new HashSet<>()); m.get(Kind.A).forEach(k -> {}); => hash codes
            t = "kinds " + KINDS; => hash codes
            a = Objects.hash(Kind.A, 1); => identity hash
            a = new Key(Kind.A, 1).hashCode(); => identity hash
            a = new Object().hashCode(); => identity hash
            t = "at " + new Vec(); => identity hash
            t = "x" + p.x(); => Float-to-string
            t = p.get().toString(); => Float-to-string
            t = String.format("%.2f", p.x()); => Float-to-string
            t = String.format("%d", p.n()); => Locale.ROOT
            t = "ID".toLowerCase(); => Locale.ROOT
            a = StrictMath.sin(p.x()) + Math.sqrt(2) + StrictMath.copySign(1f, p.x()); =>
            a = dev.covey.ecs.math.PortableMath.pow(p.x(), 3); =>
            a = STEPS[p.n()] + EXACT[p.n()] + ORDER.get(0).ordinal() + PRICES.get(Kind.A) + UP.x + settled; =>
            int[] mine = STEPS.clone(); Help.clear(mine); new ArrayList<>(ORDER).add(Kind.A); new Vec().set(UP.x); =>
            a = Tier.LOW.ordinal() + switch (ORDER.get(0)) { case A -> 1; case B -> 2; }; =>
            Map<Kind, Integer> m = new HashMap<>(); m.merge(Kind.A, 1, Integer::sum); a = m.get(Kind.A) + m.size(); =>
            a = KINDS.contains(Kind.A) && KINDS.containsAll(ORDER) && new HashSet<>(KINDS).add(Kind.A) ? 1 : 0; =>
            for (Kind k : new TreeSet<>(KINDS)) a++; for (Kind k : EnumSet.copyOf(KINDS)) a++; =>
            List<Kind> l = new ArrayList<>(KINDS); Collections.sort(l); for (Kind k : l) a++; =>
            Kind[] all = KINDS.toArray(new Kind[0]); Arrays.sort(all); =>
            for (Kind k : KINDS.stream().sorted().toList()) a++; a = KINDS.stream().mapToInt(Kind::ordinal).sum(); =>
            for (Kind k : KINDS.stream().collect(Collectors.toCollection(TreeSet::new))) a++; =>
            a = Help.walk(ORDER.stream().collect(Collectors.toMap(k -> k, k -> 1, Integer::sum, LinkedHashMap::new))); =>
            a = Help.walk(new LinkedHashMap<>()) + Help.walk(new EnumMap<>(Kind.class)) + Help.size(new HashMap<>()); =>
            a = new Help.Bag(new TreeSet<>(ORDER)).first().ordinal(); new Help.Bag(new HashSet<>()); =>
            for (Kind k : Set.of(Kind.A)) a++; =>
            a = Objects.hash("a", 1, Kind.A.ordinal()) + new Cell(1, "b").hashCode() + Kind.A.name().hashCode(); =>
            t = "n" + p.n() + Kind.A + new Cell(1, "b") + ORDER + "ID".toLowerCase(Locale.ROOT); =>
            t = String.format(Locale.ROOT, "%d", p.n()) + String.format("%s 100%%", Kind.A); =>
            if (p.n() < 0) throw new IllegalStateException("at " + p.x() + KINDS); System.out.println("at " + p.x()); =>
            a = new Date(5).getTime() + Help.steady().think(); =>
            a = Help.excused(1) + Help.excusedLambda().getAsDouble() + Excused.now() + EXCUSED; =>
            @SuppressWarnings("covey:determinism") double local = Help.wave(1); =>
            a = Help.excused(1f); => StrictMath.tanh
            """.lines().toList();

    private static final String GAME = """
            class Game {
              enum Kind { A, B }
              enum Tier { LOW(Math.exp(1)); final double cost; Tier(double cost) { this.cost = cost; } }
              enum Move { JUMP { double apply() { return Math.sinh(1); } }; abstract double apply(); }
              record Key(Kind kind, int n) {}
              record Cell(int n, String name) {}
              static final class Vec { float x; Vec set(float to) { x = to; return this; } }
              @Component record P(float x, int n) {}
              static final double DECAY = Math.pow(0.5, 1 / 60.0);
              @SuppressWarnings("covey:determinism") static final double EXCUSED = Math.pow(2, 3);
              static final double[] WAVES = new double[4], EXACT = new double[4], BUILT;
              static {
                for (int i = 0; i < 4; i++) { WAVES[i] = Math.cos(i); }
                for (int i = 0; i < 4; i++) { EXACT[i] = StrictMath.cos(i); }
                double[] table = new double[4];
                for (int i = 0; i < 4; i++) { double value = Math.tan(i); table[i] = value; }
                BUILT = table;
              }
              static final DoubleUnaryOperator CURVE = x -> Math.cbrt(x);
              static final Random SHARED = new Random();
              static final List<Integer> SEEN = new ArrayList<>();
              static final AtomicInteger IDS = new AtomicInteger();
              static final Set<Kind> KINDS = Set.of(Kind.A, Kind.B);
              static final List<Kind> ORDER = List.of(Kind.A, Kind.B);
              static final Map<Kind, List<Integer>> GROUPS = Map.of(Kind.A, new ArrayList<>());
              static final Map<Kind, Integer> PRICES = new HashMap<>();
              static { price(Kind.A, 3); }
              private static void price(Kind kind, int gold) { PRICES.put(kind, gold); }
              static final int[] STEPS = {1, 0, -1}, SCRATCH = new int[2];
              static final Vec TEMP = new Vec(), UP = new Vec().set(1);
              static int counter;
              private static int settled = 3;
              @GameSystem static void draw(P p) { Math.sin(p.x()); }
            """;

    private static final String HELP = """
            class Help {
              static double wave(double x) { return Math.sin(x); }
              static int walk(Map<Game.Kind, Integer> m) { int r = 0; for (var k : m.keySet()) r = r * 3 + k.ordinal(); return r; }
              static int size(Map<Game.Kind, Integer> m) { return m.size(); }
              static Set<Game.Kind> made() { return new HashSet<>(); }
              static void clear(int[] array) { Arrays.fill(array, 0); }
              interface Brain { double think(); }
              static final class Wobbly implements Brain { public double think() { return Math.atan(1); } }
              static final class Steady implements Brain { public double think() { return 1; } }
              static Brain any() { return (Brain) ServiceLoader.load(Brain.class).iterator().next(); }
              static Brain steady() { return new Steady(); }
              static final class ByAngle implements Comparator<Game.Kind> {
                public int compare(Game.Kind a, Game.Kind b) { return (int) Math.acos(a.ordinal()); }
              }
              static final class Bag {
                private final Collection<Game.Kind> items;
                Bag(Collection<Game.Kind> items) { this.items = items; }
                Game.Kind first() { return items.iterator().next(); }
              }
              @SuppressWarnings("covey:determinism") static double excused(int x) { return wave(x); }
              static double excused(float x) { return Math.tanh(x); }
              @SuppressWarnings("covey:determinism") static DoubleSupplier excusedLambda() { return () -> Math.random(); }
            }
            """;

    private static final String EXCUSED = """
            @SuppressWarnings({"unused", "covey:determinism"})
            class Excused { static long now() { return new LongSupplier() { public long getAsLong() { return System.nanoTime(); } }.getAsLong(); } }
            """;

    private static final String WAVY_GAME = """
            class Game {
              @Component record P(float x) {}
              @GameSystem static void move(Game_PMut p) {
                p.x((float) Help.wave(p.x()));
                System.nanoTime();
              }
            }
            """;

    @TempDir
    static Path folder;

    private static GameBuild.Loaded game;

    @BeforeAll
    static void compile() {
        String systems = IntStream.range(0, CASES.size())
                .mapToObj(i -> "@GameSystem static void case" + i + "(Game_PMut p) { double a = 0; String t; "
                        + CASES.get(i).split("=>")[0] + " }\n")
                .collect(Collectors.joining());
        game = new GameBuild(folder)
                .compile(Map.of("Game", GAME + systems + "}", "Help", HELP, "Excused", EXCUSED))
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
    void findsEachHazardAndNoLookAlike(String body, String advice, String system) {
        List<String> found = findings(() -> new App().addSystems(Schedules.FIXED_UPDATE, game.system(system)));
        if (advice.isEmpty()) {
            assertThat(found).as(body).isEmpty();
        } else {
            assertThat(found).as(body).isNotEmpty().allMatch(finding -> finding.contains(advice));
        }
    }

    @Test
    void presentationIsNotSearched() {
        assertThat(findings(() -> new App().addSystems(Schedules.UPDATE, game.system("draw"))))
                .isEmpty();
    }

    @Test
    void allFindingsAreListedWithTheirChainsUnlessTrusted() {
        GameBuild.Loaded wavy =
                wavy("static double wave(double x) { return Math.sin(x); }").load();
        Supplier<App> app = () -> new App().addSystems(Schedules.FIXED_UPDATE, wavy.system("move"));
        assertThat(findings(app)).containsExactly("""
                In game.Game.move: A clock differs from run to run. Take FixedTime.
                    at game.Game.move(Game.java:5)""", """
                In game.Game.move: Math.sin can differ between JVMs and CPUs. Use PortableMath.sin.
                    at game.Help.wave(Help.java:1)
                    at game.Game.move(Game.java:4)""");
        assertThat(findings(app, "game.Help.wave")).hasSize(1);
        assertThat(findings(app, "game.Hel")).hasSize(2);
        assertThat(findings(app, "game")).isEmpty();
    }

    @Test
    void aSuppressionComesAndGoesWhenOnlyItsOwnClassIsCompiled() {
        String wave = "static double wave(double x) { return Math.sin(x); }";
        GameBuild build = wavy(wave);
        build.compile(Map.of("Help", "class Help { @SuppressWarnings(\"covey:determinism\") " + wave + " }"));
        assertThat(findingsOfMove(build.load())).hasSize(1);
        build.compile(Map.of("Game", WAVY_GAME));
        assertThat(findingsOfMove(build.load())).hasSize(1);
        build.compile(Map.of("Help", "class Help { " + wave + " }"));
        assertThat(findingsOfMove(build.load())).hasSize(2);
    }

    @Test
    void aJarIsReadWhateverCompiledItsHelpers() throws IOException {
        GameBuild build = wavy("static double wave(double x) { return x; }");
        String help = "class Help { static double wave(double x) { return (\"\" + x).length(); } }";
        build.compile(Map.of("Help", help), "-proc:none", "-g:none", "-XDstringConcat=inline");
        Path file = build.classes().resolve("game/Help.class");
        byte[] bytes = Files.readAllBytes(file);
        Path jar = folder.resolve("game.jar");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cf",
                        jar.toString(),
                        "-C",
                        build.classes().toString(),
                        ".");
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
            assertThat(findingsOfMove(new GameBuild.Loaded(loader)))
                    .anyMatch(finding ->
                            finding.contains("Float-to-string") && finding.contains("Help.wave(Unknown Source)"));
        }
        bytes[7] = 69; // The version of JDK 25. With no entity, the class is never loaded.
        Files.write(file, bytes);
        assertThat(findingsOfMove(build.load())).hasSize(2);
    }

    @Test
    void conditionsLambdasHooksConstructorsCodecsAndInjectedObjectsAreSearched() {
        GameBuild.Loaded all =
                new GameBuild(folder).compile(Map.of("Game", """
                class Game {
                  record Angle(double value) { Angle { value = Math.asin(value); } }
                  @Component record Aim(Angle angle, @UseCodec(Ids.class) UUID id) {}
                  @Component record Tags(Set<String> all) { Tags { all = Set.copyOf(all); } }
                  @Component record Bag(Set<String> items) {}
                  static final class Ids implements Codec<UUID> {
                    public void write(UUID id, ByteWriter out) { Math.log1p(1); }
                    public UUID read(ByteReader in) { return new UUID(0, 0); }
                  }
                  private final Map<String, Integer> weights;
                  Game(Map<String, Integer> weights) { this.weights = weights; }
                  @GameSystem void weigh(Aim aim, Tags tags) { weights.forEach((name, weight) -> {}); }
                  @GameSystem static void pack(Bag bag, Commands commands) {
                    commands.spawn(new Bag(Set.of("a", "b")));
                    for (String item : bag.items()) {}
                  }
                  @GameSystem static boolean lucky() { return Math.random() < 2; }
                  static App create() {
                    App app = new App()
                        .addSystems(Schedules.FIXED_UPDATE, GameSystems.weigh(new Game(new HashMap<>())), GameSystems.pack())
                        .addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("think", world -> Math.cosh(1)).runIf(GameSystems.lucky()))
                        .addSystems(Schedules.UPDATE, Systems.exclusive("draw", world -> Math.hypot(1, 2)));
                    app.onAdd(Bag.class, (world, entity, bag) -> Math.expm1(1));
                    return app;
                  }
                }
                """)).load();
        assertThat(findings(() -> (App) all.call("Game", "create")))
                .map(finding -> finding.replaceAll("(?s)^(In [^:]*: \\S+ \\S+).*", "$1"))
                .containsExactlyInAnyOrder(
                        "In game.Game.weigh: This collection's",
                        "In game.Game.lucky: This random",
                        "In think: Math.cosh can",
                        "In a lambda in game.Game.create: Math.expm1 can",
                        "In game.Game.Angle: Math.asin can",
                        "In game.Game.Ids: Math.log1p can",
                        "In game.Game.Tags: This copy");
    }

    /** Kotlin's inline functions make such methods. Work that grew with the square of their size would take minutes. */
    @Test
    void aValueIsFollowedThroughAHugeMethodWithManyHandlersAndCalls() {
        String steps = repeated(600, """
                try { Set<String> next = pass#(names); names = x > # ? next : names; }
                catch (IllegalStateException e) { Object[] note = {e, names}; x += note.length; }
                """);
        String helpers = repeated(600, "static Set<String> pass#(Set<String> all) { return all; }");
        GameBuild build = withoutProcessor("static double wave(double x) { Set<String> names = new HashSet<>();" + steps
                + "return names.iterator().next().length(); }" + helpers);
        assertThat(findingsOfMove(build.load()))
                .satisfiesExactly(
                        finding -> assertThat(finding).contains("A clock"),
                        finding -> assertThat(finding).contains("hash codes", "Help.java:1201"));
    }

    @Test
    void eachStaticOfAHugeClassIsJudgedByItsOwnStatement() {
        String fields = repeated(4000, "static final double[] T# = table(#);");
        GameBuild build =
                withoutProcessor(fields + "static final double[] USED = {Math.cos(1)}, UNUSED = {Math.sin(1)};"
                        + "static double[] table(int n) { return new double[] {n}; }"
                        + "static double wave(double x) {" + repeated(4000, "x += T#[0];") + "return x + USED[0]; }");
        assertThat(findingsOfMove(build.load()))
                .satisfiesExactly(
                        finding -> assertThat(finding).contains("A clock"),
                        finding -> assertThat(finding).contains("Math.cos"));
    }

    private static GameBuild withoutProcessor(String helper) {
        return wavy("static double wave(double x) { return x; }")
                .compile(Map.of("Help", "class Help { " + helper + " }"), "-proc:none");
    }

    private static String repeated(int times, String code) {
        return IntStream.range(0, times)
                .mapToObj(i -> code.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
    }

    private static GameBuild wavy(String helper) {
        return new GameBuild(folder).compile(Map.of("Game", WAVY_GAME, "Help", "class Help { " + helper + " }"));
    }

    private static List<String> findingsOfMove(GameBuild.Loaded wavy) {
        return findings(() -> new App().addSystems(Schedules.FIXED_UPDATE, wavy.system("move")));
    }

    private static List<String> findings(Supplier<App> app, String... trusted) {
        DeterminismCheck check = DeterminismCheck.of(seed -> app.get())
                .seeds(1)
                .threads()
                .ticks(1)
                .trust(trusted);
        HazardException thrown = catchThrowableOfType(HazardException.class, check::verify);
        return thrown == null ? List.of() : thrown.findings();
    }
}
