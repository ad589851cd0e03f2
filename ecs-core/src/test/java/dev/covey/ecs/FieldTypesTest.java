package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.reflect.ValueText;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JDK's types and generic records as fields, and enums as components. */
class FieldTypesTest {
    private final App app = new App();
    private final World world = app.world();

    @GameSystem
    static void scribble(FieldTypesTest_MutablesMut held) {
        scribbleOn(held.get());
    }

    @GameSystem
    static void scribbleOnCopies(FieldTypesTest_MutablesRef held) {
        scribbleOn(held.get());
        held.bits().set(99);
    }

    @GameSystem
    static void peek(FieldTypesTest_MutablesMut held) {
        assertThat(held.linkedMap()).isNotEmpty();
    }

    @GameSystem
    static void moveFirstToLast(FieldTypesTest_MutablesMut held) {
        String first = held.linked().iterator().next();
        held.linked().remove(first);
        held.linked().add(first);
    }

    @GameSystem
    static void putNull(FieldTypesTest_MutablesMut held) {
        held.linkedMap().put("z", null);
    }

    @GameSystem
    @Changed(Mutables.class)
    static void countChanges(Entity self, FieldTypesTest_CountMut count) {
        count.value(count.value() + 1);
    }

    @GameSystem
    static void cheerUp(FieldTypesTest_MoodMut mood) {
        mood.setIfDifferent(mood.get().next());
    }

    @GameSystem
    @Changed(Mood.class)
    static void countMoods(Mood mood, FieldTypesTest_CountMut count) {
        count.value(count.value() * 10 + mood.ordinal() + 1);
    }

    @GameSystem
    static void remember(Local<EnumSet<Colour>> seen, Local<Optional<Instant>> when, FieldTypesTest_CountMut count) {
        seen.get().add(Colour.values()[seen.get().size()]);
        count.value(seen.get().size() + (when.get().isPresent() ? 10 : 0));
        when.set(Optional.of(Instant.EPOCH));
    }

    @Test
    void eachTypeSurvivesASaveAndTextWithItsOrder() {
        List<Object> values = List.of(values(world.spawn()), mutables(), Mood.CROSS);
        Entity entity = world.spawn(values.toArray());
        App loaded = reloaded(app);

        assertThat(loaded.digest()).isEqualTo(app.digest());
        for (Object value : values) {
            ValueType type = World.typeOf(value.getClass()).valueType();
            for (Object copy : List.of(
                    loaded.world().get(entity, value.getClass()),
                    ValueText.parse(type, ValueText.plain(type, value)),
                    ValueText.parse(type, ValueText.json(type, value)))) {
                assertThat(copy).isEqualTo(value).hasToString(value.toString());
            }
        }
    }

    @Test
    void eachFieldIsInTheDigest() {
        for (Object value : List.of(values(Entity.fromBits(0)), mutables())) {
            DataType<?> type = World.typeOf(value.getClass());
            Set<Long> digests = new HashSet<>(Set.of(digestWith(value)));
            for (int i = 0; i < type.columns().size(); i++) {
                Object[] fields = type.toColumns(value);
                fields[i] = type.columns().get(i).type().initialValue();
                assertThat(digests.add(digestWith(type.fromColumns(fields))))
                        .as(type.columns().get(i).name())
                        .isTrue();
            }
        }
    }

    @Test
    void jsonIsWhatOtherToolsWouldWrite() {
        assertThat(ValueText.json(World.typeOf(Values.class).valueType(), values(Entity.fromBits(0))))
                .contains(
                        "\"title\": \"null\", \"target\": \"0:0\", \"twice\": [null], \"small\": -3",
                        "\"price\": \"19.90\"",
                        "\"pause\": \"PT-1.5S\"");
        assertThat(ValueText.parse(StandardType.BIG_DECIMAL, "1.50")).isEqualTo(new BigDecimal("1.50"));
        assertThat(ValueText.json(StandardType.BIT_SET, mutables().bits())).isEqualTo("\"0-2, 70\"");
        BitSet wide = new BitSet();
        wide.set(100_000);
        assertThat(ValueText.parse(StandardType.BIT_SET, ValueText.json(StandardType.BIT_SET, wide)))
                .isEqualTo(wide);
    }

    @Test
    void noWriteEscapesThroughAMutableField() {
        Mutables given = mutables();
        List<Entity> batch = world.spawnBatch(2, given);
        Entity clone = world.cloneEntity(batch.get(0));
        long digest = app.digest();
        scribbleOn(given);
        scribbleOn(world.get(clone, Mutables.class));
        world.runSystem(FieldTypesTestSystems.scribbleOnCopies());
        assertThat(reloaded(app).digest()).isEqualTo(digest);

        world.insert(batch.get(1), new Disabled());
        Snapshot before = app.snapshot();
        world.runSystem(FieldTypesTestSystems.scribble());
        assertThat(world.get(clone, Mutables.class)).isEqualTo(given);
        assertThat(world.get(batch.get(1), Mutables.class)).isEqualTo(mutables());
        app.restore(before);
        assertThat(world.get(clone, Mutables.class)).isEqualTo(mutables());
    }

    @Test
    void aNewOrderIsAChangeAndALookIsNone() {
        app.insertResource(new Count(0)).addSystems(Schedules.FIXED_UPDATE, FieldTypesTestSystems.countChanges());
        Entity entity = world.spawn(mutables());
        app.tick();
        world.runSystem(FieldTypesTestSystems.peek());
        app.tick();
        assertThat(world.resource(Count.class).value()).isEqualTo(1);
        world.runSystem(FieldTypesTestSystems.moveFirstToLast());
        app.tick();
        assertThat(world.resource(Count.class).value()).isEqualTo(2);
        assertThat(world.get(entity, Mutables.class).linked()).containsExactly("a", "m", "z");
    }

    @Test
    void aSceneRemapsAnOptionalEntityAndEmptiesOneThatItLacks() {
        Entity inside = world.spawn();
        Entity pointsIn = world.spawn(values(inside));
        Entity pointsOut = world.spawn(values(world.spawn()));
        List<Entity> copies =
                Scene.of(world, List.of(inside, pointsIn, pointsOut)).spawn(world, outsider -> Entity.NONE);

        assertThat(world.get(copies.get(1), Values.class).target()).contains(copies.get(0));
        assertThat(world.get(copies.get(1), Values.class).pair().second()).isEqualTo(copies.get(0));
        assertThat(world.get(copies.get(2), Values.class).target()).isEmpty();
    }

    @Test
    void anEnumIsAComponentWithViewsFiltersAndADefault() {
        app.insertResource(new Count(0))
                .addSystems(
                        Schedules.FIXED_UPDATE, FieldTypesTestSystems.countMoods(), FieldTypesTestSystems.cheerUp());
        Entity person = world.spawn(new Person());
        assertThat(world.get(person, Mood.class)).isEqualTo(Mood.CALM);
        world.commands().insert(person, Mood.CROSS);
        world.flush();
        IntStream.range(0, 5).forEach(tick -> app.tick());
        assertThat(world.resource(Count.class).value()).isEqualTo(123);

        app.send(new Edit(person, World.typeOf(Mood.class).name(), "", "CROSS"));
        app.tick();
        assertThat(world.resource(Count.class).value()).isEqualTo(1231);
        assertThat(world.remove(person, Mood.class)).isTrue();
    }

    @Test
    void defaultsAndLocalsTakeTheseTypes() {
        app.insertResource(new Count(0)).addSystems(Schedules.FIXED_UPDATE, FieldTypesTestSystems.remember());
        app.tick();
        Snapshot first = app.snapshot();
        app.tick();
        app.restore(first);
        app.tick();
        assertThat(world.resource(Count.class).value()).isEqualTo(12);

        Entity one = world.spawn(new Person());
        world.runSystem(FieldTypesTestSystems.scribble());
        assertThat(world.get(one, Mutables.class)).isNotEqualTo(mutables());
        assertThat(world.get(world.spawn(new Person()), Mutables.class)).isEqualTo(mutables());
    }

    @Test
    void aTransientRecordGoesOnHoldingTheGamesOwnObject() {
        Cache cache = new Cache(new LinkedHashMap<>());
        Entity entity = world.spawn(cache);
        assertThat(world.get(entity, Cache.class).recent()).isSameAs(cache.recent());
    }

    @Test
    void whatCannotBeSavedIsRefusedByName() {
        assertThatThrownBy(() -> world.spawn(new Ranked(new TreeSet<>(Comparator.reverseOrder()), List.of())))
                .hasMessageContainingAll("Ranked", "has a Comparator");
        assertThatThrownBy(() -> world.spawn(new Ranked(new TreeSet<>(), List.of(new Pair<>(null, 1L)))))
                .hasMessageContainingAll("Ranked", "is null");
        assertThatThrownBy(() -> StandardType.BIG_INTEGER.freeze(BigInteger.ONE.shiftLeft(StandardType.MAX_BITS)))
                .hasMessageContaining("bits=131073 limit=131072");
        Entity entity = world.spawn(mutables());
        assertThatThrownBy(() -> world.runSystem(FieldTypesTestSystems.putNull()))
                .hasStackTraceContaining("Mutables.linkedMap: a int is null");
        assertThat(world.get(entity, Mutables.class)).isEqualTo(mutables());
    }

    @Test
    void theLargestNumbersThatCanBeStoredCanBeRead() {
        BigInteger most = BigInteger.ONE.shiftLeft(StandardType.MAX_BITS).negate();
        Object value = StandardType.BIG_DECIMAL.freeze(new BigDecimal(most, -StandardType.MAX_SCALE));
        ByteWriter out = new ByteWriter();
        StandardType.BIG_DECIMAL.write(value, out);
        assertThat(StandardType.BIG_DECIMAL.read(new ByteReader(out.toByteArray())))
                .isEqualTo(value);
        assertThat(StandardType.BIG_DECIMAL.parse(value.toString())).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BigDecimal | 1e999999999 | scale=999999999 limit=100000
            BigInteger | 1.5 | Expected a whole number
            UUID | 1-2-3-4-5 | Expected a UUID
            Duration | 90 | a duration such as PT1M30S
            Instant | today | an instant such as
            BitSet | 2000000000 | bits from 0 to 65535
            BitSet | 3-1 | bits from 0 to 65535
            BitSet | -1 | bits from 0 to 65535
            """)
    void badTextIsRefused(String name, String text, String reason) {
        assertThatThrownBy(() -> standard(name).parse(text))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BigDecimal | 0101feffffff0f | scale=2147483647 limit=100000
            BigInteger | ffffff7f | the bytes of a number is out of range
            Duration | 00ffffffff0f | nanoseconds is out of range
            Instant | feffffffffffffff7f00 | Instant is out of range
            BitSet | ffffff7f | cut short
            """)
    void badBytesAreRefused(String name, String hex, String reason) {
        assertThatThrownBy(
                        () -> standard(name).read(new ByteReader(HexFormat.of().parseHex(hex))))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void tooManyDigitsAreRefusedBeforeTheyAreRead() {
        assertThatThrownBy(() -> StandardType.BIG_INTEGER.parse("9".repeat(5_000_000)))
                .hasMessageContaining("characters=5000000 limit=43690");
    }

    @Property(tries = 2000, seed = "17")
    void damagedBytesGiveAValueOrAFormatError(@ForAll long seed) {
        Random random = new Random(seed);
        Object value = random.nextBoolean() ? mutables() : values(Entity.NONE);
        ValueType type = World.typeOf(value.getClass()).valueType();
        ByteWriter out = new ByteWriter();
        type.write(value, out);
        byte[] bytes = out.toByteArray();
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        try {
            Object read = type.read(new ByteReader(bytes));
            assertThat(type.freeze(read)).isEqualTo(read);
        } catch (FormatException refused) {
            assertThat(refused).hasNoCause();
        }
    }

    private static StandardType standard(String name) {
        return StandardType.all().stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static long digestWith(Object value) {
        try (App other = new App()) {
            other.world().spawn(value);
            return other.digest();
        }
    }

    static App reloaded(App app) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(app, out);
        App loaded = new App();
        Saves.load(loaded, new ByteArrayInputStream(out.toByteArray()));
        return loaded;
    }

    private static Values values(Entity target) {
        return new Values(
                Optional.of("null"),
                Optional.of(target),
                Optional.of(Optional.empty()),
                OptionalInt.of(-3),
                OptionalLong.of(Long.MIN_VALUE),
                OptionalDouble.of(0.25),
                new UUID(-1, 7),
                BigInteger.TEN.pow(30).negate(),
                new BigDecimal("19.90"),
                Duration.ofMillis(-1500),
                Instant.MAX,
                new TreeSet<>(List.of(new Rank(1), new Rank(3), new Rank(2))),
                new TreeMap<>(Map.of(new Rank(1), "gold", new Rank(2), "silver")),
                new Pair<>(4, target),
                List.of(new Pair<>("hat", new Pair<>(Colour.BLUE, (byte) 2))),
                new Tree<>("root", List.of(new Tree<>("leaf", List.of()))));
    }

    private static Mutables mutables() {
        Map<String, Integer> ordered = new LinkedHashMap<>();
        List.of("z", "a", "m").forEach(key -> ordered.put(key, ordered.size()));
        return new Mutables(
                BitSet.valueOf(new long[] {7, 64}),
                EnumSet.of(Colour.BLUE, Colour.RED),
                new EnumMap<>(Map.of(Colour.GREEN, BitSet.valueOf(new long[] {1}))),
                new LinkedHashSet<>(ordered.keySet()),
                new LinkedHashMap<>(ordered),
                new TreeSet<>(ordered.keySet()),
                new TreeMap<>(ordered),
                Optional.of(List.of(EnumSet.of(Colour.RED))));
    }

    private static void scribbleOn(Mutables held) {
        held.bits().set(9);
        held.colours().add(Colour.GREEN);
        held.byColour().values().forEach(bits -> bits.set(5));
        held.linked().add("b");
        held.linkedMap().remove("a");
        held.tree().pollFirst();
        held.treeMap().put("b", 8);
        held.deep().orElseThrow().get(0).clear();
    }

    enum Colour {
        RED,
        GREEN,
        BLUE
    }

    @Component
    enum Mood {
        CROSS {
            @Override
            Mood next() {
                return CALM;
            }
        },
        @Default
        CALM,
        GLAD;

        Mood next() {
            return GLAD;
        }
    }

    record Pair<A, B>(A first, B second) {}

    record Tree<T>(T value, List<Tree<T>> children) {}

    /** Its own order is the reverse of its field's. */
    record Rank(int place) implements Comparable<Rank> {
        @Override
        public int compareTo(Rank other) {
            return Integer.compare(other.place, place);
        }
    }

    @Component
    record Values(
            Optional<String> title,
            Optional<Entity> target,
            Optional<Optional<Colour>> twice,
            OptionalInt small,
            OptionalLong large,
            OptionalDouble part,
            UUID id,
            BigInteger gold,
            BigDecimal price,
            Duration pause,
            Instant end,
            SortedSet<Rank> ranks,
            SortedMap<Rank, String> medals,
            Pair<Integer, Entity> pair,
            List<Pair<String, Pair<Colour, Byte>>> pairs,
            Tree<String> tree) {}

    @Component
    @SuppressWarnings("NonApiType") // The classes are what is tested.
    record Mutables(
            BitSet bits,
            EnumSet<Colour> colours,
            EnumMap<Colour, BitSet> byColour,
            LinkedHashSet<String> linked,
            LinkedHashMap<String, Integer> linkedMap,
            NavigableSet<String> tree,
            TreeMap<String, Integer> treeMap,
            Optional<List<EnumSet<Colour>>> deep) {
        @Default
        static final Mutables FIRST = mutables();
    }

    @Component
    record Ranked(SortedSet<String> names, List<Pair<Integer, Long>> scores) {}

    @Component
    @Requires({Mood.class, Mutables.class})
    record Person() {}

    @Component
    @Transient
    @SuppressWarnings("NonApiType")
    record Cache(LinkedHashMap<String, String> recent) {}

    @Resource
    record Count(int value) {}
}
