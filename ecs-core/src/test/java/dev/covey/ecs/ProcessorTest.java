package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.fixture.Compilation;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.Generated;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each mistake is on line 2 of its source, so the test also shows that the error lands on the offending element. */
class ProcessorTest {
    private static final String KNOWN =
            "@Component record Hp(int v) {} @Resource record Gold(int v) {} @Message record Hit() {} record Bare(int v) {} @QueryData interface Row { Hp hp(); }\n";

    @TempDir
    Path folder;

    static Stream<Arguments> errors() {
        return """
                @Component class A {} | A is not a record. Make it one, or mark it @Transient.
                @Resource class A {} | give it a codec with @UseCodec
                @Component @Resource record A() {} | more than one of
                @Component record A<T>() {} | A is generic
                class A { @Component private record B() {} } | B is hidden from the generated code
                class A { private enum E { X } @Component record B(E e) {} } | E is hidden from the generated code
                @Message @Transient record A() {} | cannot be @Transient
                @Component @Transient interface A {} | is not a class or a record
                @Component record A(int[] v) {} | A.v holds int[], which Covey cannot store. Use a List
                @Component record A(Thread v) {} | or give it a codec with @UseCodec; or make the type that holds it @Transient
                @Component record A(ArrayList<String> v) {} | Use List, Set or Map
                @Component record A(Optional<Object> v) {} | A.v holds java.lang.Object, which Covey cannot store
                @Component record A(TreeSet<Bare> v) {} | Make Bare Comparable
                enum E {} @Component record A(EnumSet<E> v) {} | an enum that has a codec or no constants
                record P<T>(T v) {} @Component record A(P<?> v) {} | Name a concrete type for each of its type arguments
                record N<T>(List<N<List<T>>> next) {} @Component record A(N<String> v) {} | nests generic records too deeply: limit=12
                enum E { X } @Component @Requires(E.class) record A() {} | E is not a component
                @Component enum E { X } @Component @Requires(E.class) record A() {} | requires E, which has no default
                @Component record A(List<?> v) {} | Name a concrete type
                @Component record A(Integer v) {} | A.v is a box
                @Component record A(@Nullable String v) {} | A.v is @Nullable
                @Component record A(A v) {} | A holds itself
                sealed interface S {} final class C implements S {} @Component record A(S v) {} | Make every variant of S a record or an enum
                @Component record A(int get) {} | cannot be called get
                @Component record A(Missing v) {} | Missing cannot be found
                @Component record A(@StableName("b") int a, int b) {} | The stable name b is used twice
                enum E { @StableName("B") A, B } @Component record A(E e) {} | The stable name B is used twice
                @Component @StableName("Hp") record A() {} | both have the stable name
                @Component @StableName("") record A() {} | from 1 to 200 characters
                @Component record A(int v) { @Default static int ZERO = 0; } | @Default goes on one static final A field
                @Component record A(@UseCodec(C.class) UUID v) {} abstract class C implements Codec<UUID> {} | needs a constructor with no parameters
                @Component record A(@UseCodec(C.class) UUID v) {} CODEC | C is no codec for java.util.UUID
                @Component @UseCodec(C.class) record A() {} CODEC | only a resource can have as a whole
                @Bundle record A(Bare b) {} | The bundle A holds Bare, but Bare is not a component
                @Component @Requires(Hp.class) record A() {} | requires Hp, which has no default
                @Component @Requires(Bare.class) record A() {} | A requires Bare, but Bare is not a component
                @Component @Requires(B.class) record A() {} @Component @Requires(A.class) record B() {} | require each other: A -> B -> A
                @Relationship record A(Entity e) {} | has @Relationship but is not a component
                @Component @Relationship record A(Entity e, Entity f) {} | exactly one Entity field
                @Component(sparse = true) @Relationship record A(Entity e) {} | neither sparse nor transient
                @LinkType record A(Entity e) {} | has @LinkType but is not a component
                @Component @LinkType record A(int v) {} | exactly one Entity field of its own
                @Component @LinkType @Relationship record A(Entity e) {} | not sparse, transient or a @Relationship
                @Component @LinkType record L(Entity e) {} @Component @Requires(L.class) record A() {} | requires L, which is a link type
                @Component @LinkType record L(Entity e) {} class Game { @GameSystem @With(L.class) static void run(Hp hp) {} } | filters by the link type L
                @Component @LinkType record L(Entity e) {} class Game { @GameSystem @Changed(Hp.class) static void run(L l) {} } | cannot watch their sources' Hp
                @Component @LinkType record L(Entity e) {} @Component @LinkType record M(Entity e) {} SYSTEM(L l, M m) {} } | several link types
                @Component @LinkType record L(Entity e) {} SYSTEM(RemovedComponents<L> r) {} } | L, which is a link type
                @Component @LinkType record L(Entity e) {} SYSTEM(@OfAncestor(L.class) Hp hp) {} } | which has many targets
                SYSTEM(Links<Hp> l) {} } | not a link type
                SYSTEM(@OfTarget(Hp.class) Hp hp) {} } | neither a relationship nor a link type
                SYSTEM(@OfTarget Entity e) {} } | which is no component
                @QueryData interface A { @OfTarget HpMut hp(); } | an entity that many rows may share
                @Input record A(@Latched int v) {} | @Latched goes on a boolean or enum field
                @QueryData class A {} | must be an interface
                @QueryData interface A { Hp hp(int i); } | A.hp has parameters
                @QueryData interface A { Gold gold(); } | returns Gold, which is not a component
                @QueryData @Without(Hp.class) interface A { Hp hp(); } | both needs and excludes Hp
                SYSTEM(BareMut b) {} } | Game.run writes Bare, but Bare is not a component. Add @Component to record Bare.
                SYSTEM(Bare b) {} } | Game.run reads Bare, but Bare is not a component. Add @Component to record Bare.
                SYSTEM(NoSuchMut b) {} } | NoSuchMut, which cannot be found
                @Component(mutable = false) record A() {} SYSTEM(AMut a) {} } | writes A, which is immutable
                @Component @Transient class A {} SYSTEM(AMut a) {} } | Take the object itself
                SYSTEM(int i) {} } | takes int, which is no component
                SYSTEM(Hit hit) {} } | Take MessageReader<Hit>
                SYSTEM(Row row) {} } | Take Query<Row>
                SYSTEM(Hp a, HpMut b) {} } | takes Hp twice
                SYSTEM(GoldMut a, Gold b) {} } | takes Gold twice
                SYSTEM(@Nullable Gold g) {} } | optional resource
                SYSTEM(World w, Hp hp) {} } | takes World and also runs per entity
                SYSTEM(Query q) {} } | takes a raw Query
                SYSTEM(Query<Hp> q) {} } | Hp, which is not query data
                SYSTEM(Res<?> r) {} } | Expected a class here
                SYSTEM(Res<Bare> r) {} } | Add @Resource to record Bare
                SYSTEM(ResMut<FixedTime> r) {} } | FixedTime, which is immutable
                SYSTEM(MessageReader<Bare> r) {} } | Add @Message to record Bare
                SYSTEM(MessageWriter<Hp> w) {} } | sends Hp, but Hp is not a message
                SYSTEM(RemovedComponents<Gold> r) {} } | Gold is not a component
                SYSTEM(Inputs<Bare> i) {} } | Bare is not an input
                SYSTEM(Relations<Hp> r) {} } | Hp, which is not a relationship
                SYSTEM(Scratch<Scanner> s) {} } | Scratch<Scanner>, which Covey cannot make
                SYSTEM(Local<Scanner> s) {} } | Local<Scanner>, which Covey cannot make
                SYSTEM(@With(Hp.class) Entity e) {} } | filter on a parameter that is no Query
                class Game { @GameSystem @With(Hp.class) static void run() {} } | has a filter but takes no component
                class Game { @GameSystem @With(Bare.class) static void run(Entity e) {} } | filters by Bare, but Bare is not a component
                class Game { @GameSystem @Changed(Gold.class) static void run(Entity e) {} } | Conditions.resourceChanged
                class Game { @GameSystem @AnyOf static void run(Entity e) {} } | empty @AnyOf
                class Game { @GameSystem private static void run() {} } | run is hidden from the generated code
                class Game { @GameSystem static <T> void run() {} } | Game.run is generic
                class Game { @GameSystem static int run() { return 0; } } | Game.run returns int
                class Game { @GameSystem static boolean run(Hp hp) { return true; } } | cannot run per entity
                class Game { @GameSystem static boolean run(Commands c) { return true; } } | cannot change anything
                SYSTEM() {} @GameSystem static void run(Hp hp) {} } | Two systems are called Game.run
                SYSTEM() {} @GameSystem @StableName("Game.run") static void walk() {} } | both have the stable name
                class Game { @GameSystem static void wait(Hp hp) {} } | has the name of a method of Object
                @Component record A() {} class ARef {} | Cannot write ARef
                """.lines().map(line -> line.split(" \\| ")).map(parts -> Arguments.of(parts[0], parts[1]));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("errors")
    void refusesWithTheFix(String source, String message) {
        String codec =
                "class C implements Codec<String> { public void write(String v, ByteWriter o) {} public String read(ByteReader i) { return \"\"; } }";
        List<Compilation.Message> said = Compilation.of(
                        folder,
                        KNOWN
                                + source.replace("SYSTEM", "class Game { @GameSystem static void run")
                                        .replace("CODEC", codec))
                .messages();
        assertThat(said)
                .filteredOn(each -> each.text().contains(message))
                .as(said.toString())
                .singleElement()
                .extracting(Compilation.Message::kind, Compilation.Message::line)
                .containsExactly("ERROR", 2L);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "Math.sin(1); | Use PortableMath.sin",
                "java.util.function.DoubleUnaryOperator f = Math::exp; | Use PortableMath.exp",
                "helper(); | Use PortableMath.pow",
                "StrictMath.pow(2, 0.3); | Use PortableMath.pow",
                "Math.tan(1); | Compute it with PortableMath",
                "String s = \"x\" + 1f; | Float-to-string",
                "Double.toString(1); | Float-to-string",
                "Float.floatToRawIntBits(1); | Use floatToIntBits",
                "System.nanoTime(); | Take FixedTime",
                "java.time.Instant.now(); | Take FixedTime",
                "new Random(); | outside the world's state",
                "Math.random(); | outside the world's state",
                "Set<Object> s = new HashSet<>(); for (Object o : s) {} | depends on hash codes",
                "Map.of(1, 2).forEach((a, b) -> {}); | depends on hash codes",
                "Thread.State.NEW.hashCode(); | identity hash code",
                "Objects.hash(Thread.State.NEW, 1); | identity hash code",
                "String.format(\"%d\", 1); | Locale.ROOT",
                "\"ID\".toLowerCase(); | Locale.ROOT",
                "List.of(1).parallelStream(); | timing of threads",
                "for (Object o : List.of(1).stream().collect(java.util.stream.Collectors.toSet())) {} | hash codes",
                "SEEN.add(1); | The mutable static SEEN",
                "counter++; | The mutable static counter"
            })
    void warnsOfWhatWouldDifferBetweenRunsUnlessSuppressed(String statement, String message) {
        String rest = " static void run() { " + statement
                + " } static int counter; static final List<Integer> SEEN = new ArrayList<>(); static void helper() { Math.pow(1, 2); } }";
        assertThat(Compilation.of(folder, "class Game { @GameSystem" + rest).messages())
                .singleElement()
                .satisfies(said -> assertThat(said.kind() + said.text())
                        .startsWith("WARNING")
                        .contains(message));
        assertThat(Compilation.of(folder, "class Game { @GameSystem @SuppressWarnings(\"covey:determinism\")" + rest)
                        .messages())
                .isEmpty();
    }

    @Test
    void soundCodeAndAwkwardNamesCompileWithoutAWord() {
        assertThat(Compilation.of(folder, """
                record Inner(int value, int row) {}
                @Component record Field(int v) {}
                @Resource record Trait(Field field) {}
                @QueryData interface Row { Field field(); }
                @Component record Odd(int row, int value, int columns, int set, int epoch, Inner target, int targetRow, int xValues, int x, Entity fields) {}
                @QueryData interface Named { OddMut row(); Entity rows(); Odd epoch(); default int twice() { return 2 * row().x(); } }
                class Game {
                  static final int LIMIT = 3;
                  @GameSystem static void run(OddMut row, Entity call, Commands body, Query<Named> rows, Local<Map<String, Inner>> end) {
                    Set<Integer> seen = new HashSet<>();
                    if (seen.add(LIMIT) && dev.covey.ecs.math.PortableMath.pow(Math.sqrt(2), 3) > 1) { throw new IllegalStateException("at " + 1f); }
                  }
                  @GameSystem static void draw(RealTime time) throws Throwable { Math.sin(time.deltaSeconds()); }
                }
                """).messages()).isEmpty();
    }

    @Test
    void systemsCanTakeALibrarysTypesWhoseGeneratedClassesAreHidden() {
        assertThat(Compilation.of(folder, """
                import dev.covey.ecs.fixture.*;
                class Game {
                  @GameSystem static void run(Sprite sprite, Buttons buttons, Query<Patient> patients, MessageWriter<Ping> pings) {}
                }
                """).messages()).isEmpty();
    }

    @Test
    void aViewFromAnotherPackageNeedsItsImport() {
        Map<String, String> score =
                Map.of("Score.java", "package rules; @dev.covey.ecs.Resource public record Score(int points) {}");
        String game = "class Game { @GameSystem static void run(ScoreMut score) {} }";
        assertThat(Compilation.of(folder, "import rules.Score;" + game, score).messages())
                .anyMatch(said ->
                        said.text().endsWith("takes ScoreMut, which is in another package. Import rules.ScoreMut."))
                .noneMatch(said -> said.text().contains("look into"));
        assertThat(Compilation.of(folder, "import rules.ScoreMut;" + game, score)
                        .messages())
                .isEmpty();
    }

    @Test
    void warnsOfAConstructorThatPutsAStoredSetInHashOrder() {
        String item = "record Item(Set<String> tags) { Item { tags = Set.copyOf(tags); } }";
        assertThat(Compilation.of(folder, item + "@Component record Bag(List<Item> items) {}")
                        .messages())
                .singleElement()
                .asString()
                .contains("in hash order");
        assertThat(Compilation.of(folder, item + "@Component record Bag() {}").messages())
                .isEmpty();
    }

    @Test
    void onlyARecordWithItsOwnConstructorPaysForValidation() {
        assertThat(List.of(
                        World.typeOf(Position.class).is(Trait.VALIDATED),
                        World.typeOf(WorldTest.Range.class).is(Trait.VALIDATED)))
                .containsExactly(false, true);
    }

    @Test
    void codeFromAnotherProcessorVersionIsRefused() {
        assertThatThrownBy(() -> Generated.register(0, String.class, ""))
                .hasMessageContaining("Give ecs-processor and ecs-core the same version");
    }
}
