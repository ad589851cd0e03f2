package dev.covey.definitions;

import static dev.covey.definitions.Bestiary.definitions;
import static dev.covey.definitions.Bestiary.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.definitions.Bestiary.Arrow;
import dev.covey.definitions.Bestiary.Both;
import dev.covey.definitions.Bestiary.Box;
import dev.covey.definitions.Bestiary.Containers;
import dev.covey.definitions.Bestiary.Dot;
import dev.covey.definitions.Bestiary.Follows;
import dev.covey.definitions.Bestiary.Group;
import dev.covey.definitions.Bestiary.Holds;
import dev.covey.definitions.Bestiary.Hostile;
import dev.covey.definitions.Bestiary.Likes;
import dev.covey.definitions.Bestiary.Married;
import dev.covey.definitions.Bestiary.Mood;
import dev.covey.definitions.Bestiary.Ordered;
import dev.covey.definitions.Bestiary.Primitives;
import dev.covey.definitions.Bestiary.Range;
import dev.covey.definitions.Bestiary.Season;
import dev.covey.definitions.Bestiary.Standard;
import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.save.SceneParts;
import dev.covey.rng.RngComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTextTest {
    private static final SchemaCheck SCHEMA = new SchemaCheck(new App());
    private static final List<String> AWKWARD = List.of(
            "",
            "no",
            "null",
            "~",
            "1.10",
            "<<",
            ".",
            "@x",
            "a/b",
            "a: b #c",
            " a\n\"\\\t",
            "\ud83d\ude00",
            "\ud800",
            "\uffff\u0085\u2028",
            "x".repeat(1100));

    @Component
    record Id(int number) {}

    @Property(tries = 40, seed = "17")
    void whatIsWrittenIsReadBackExactlyAndFitsTheSchema(@ForAll long seed, @ForAll TextFormat format) {
        App app = new App();
        populate(app.world(), new Random(seed));
        String text = SceneText.of(app).write("level", app.world().entities(), format);
        assertThat(SCHEMA.faultsOf(text, format)).isEmpty();

        App other = new App();
        SceneText.of(other).read(text, format).spawn(other.world());
        assertThat(contentsOf(other.world())).isEqualTo(contentsOf(app.world()));
    }

    @ParameterizedTest
    @EnumSource
    void aChainOfAnyDepthIsWritten(TextFormat format) {
        App app = new App();
        Entity last = app.world().spawn(new Id(0));
        for (int i = 1; i < 200; i++) {
            app.world().spawn(new Id(-i), new ChildOf(last));
            last = app.world().spawn(new Id(i), new ChildOf(last));
        }
        App other = new App();
        SceneText.of(other)
                .read(SceneText.of(app).write("chain", app.world().entities(), format), format)
                .spawn(other.world());
        assertThat(contentsOf(other.world())).isEqualTo(contentsOf(app.world()));
    }

    @Test
    void aChangeToALoadedLevelChangesOnlyItsOwnLines() {
        String level = """
                scenes:
                  level:
                    entities:
                      chest:
                        components:
                          Position: {x: 1.0, y: 2.0}
                        children:
                          key: {}
                      door:
                        components:
                          Holds: {item: chest/key}
                      rock: {}
                """;
        App app = game(level);
        World world = app.world();
        Map<String, Entity> entities = definitions(app).prefab("level").spawnAll(world);
        assertThat(SceneText.of(app).write("level", world.entities(), TextFormat.YAML))
                .isEqualTo(level);

        world.insert(entities.get("chest"), new Hostile());
        world.despawn(entities.get("rock"));
        assertThat(SceneText.of(app).write("level", world.entities(), TextFormat.YAML))
                .isEqualTo(
                        level.replace("      rock: {}\n", "").replace("Position", "Hostile: {}\n          Position"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {Health: {points: 1}, Hostile: , Name: Bob, Containers: {shape: Dot}} | true
            {Helth: {}}                               | false
            {Health: {point: 1}}                      | false
            {Health: {points: 1.5}}                   | false
            {Primitives: {small: 128}}                | false
            {Attack: {mood: SAD}}                     | false
            {Containers: {shape: {Box: {depth: 1}}}}  | false
            """)
    void theSchemaTellsRightFromWrong(String components, boolean right) {
        assertThat(SCHEMA.faultsOf("prefabs: {a: {children: {b: {components: " + components + "}}}}", TextFormat.YAML)
                        .isEmpty())
                .isEqualTo(right);
    }

    private static void populate(World world, Random random) {
        List<Entity> all = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            all.add(world.spawn(new Id(i), new Name(pick(AWKWARD, random)), RngComponent.seeded(i)));
        }
        Collections.shuffle(all, random);
        for (int i = 1; i < all.size(); i++) {
            Entity entity = all.get(i);
            List<Object> choices = List.of(
                    new ChildOf(all.get(random.nextInt(i))),
                    new Follows(all.get(random.nextInt(Math.min(i, 2)))),
                    new Holds(random.nextBoolean() ? Entity.NONE : pick(all, random)),
                    new Disabled(),
                    Season.WINTER,
                    new Standard(
                            new UUID(random.nextLong(), i),
                            BigDecimal.valueOf(random.nextInt(100) * 10L, i - 5),
                            BigInteger.TEN.pow(i * 5),
                            Duration.ofNanos(random.nextLong()),
                            Instant.ofEpochMilli(random.nextInt()),
                            BitSet.valueOf(new long[] {random.nextInt(8)})),
                    new Ordered(
                            pick(List.of(Optional.empty(), Optional.of(new Range(1, i))), random),
                            pick(
                                    List.of(Optional.empty(), Optional.of(pick(all, random)), Optional.of(Entity.NONE)),
                                    random),
                            pick(
                                    List.of(
                                            Optional.empty(),
                                            Optional.of(Optional.empty()),
                                            Optional.of(Optional.of("null"))),
                                    random),
                            pick(List.of(OptionalInt.empty(), OptionalInt.of(i)), random),
                            EnumSet.of(Mood.ANGRY),
                            new EnumMap<>(Map.of(Mood.CALM, i)),
                            new LinkedHashSet<>(List.of("z", "a", "m")),
                            Stream.of("z", "a", "m")
                                    .collect(Collectors.toMap(key -> key, key -> 1, Integer::sum, LinkedHashMap::new)),
                            new TreeMap<>(Map.of(-1, "a", 10, "b")),
                            new Both<>(i, "x"),
                            new Both<>(Mood.CALM, new Range(0, i))),
                    new Primitives(
                            random.nextBoolean(),
                            (byte) random.nextInt(),
                            (short) random.nextInt(),
                            (char) random.nextInt(),
                            random.nextInt(),
                            random.nextLong(),
                            Float.intBitsToFloat(random.nextInt()),
                            pick(
                                    List.of(
                                            -0.0,
                                            Double.NaN,
                                            Double.NEGATIVE_INFINITY,
                                            Double.MIN_VALUE,
                                            random.nextDouble()),
                                    random),
                            pick(AWKWARD, random)),
                    new Containers(
                            pick(
                                    List.of(
                                            new Dot(),
                                            Arrow.DOWN,
                                            new Group(List.of(
                                                    new Box(1, 2), new Group(Collections.nCopies(40, Arrow.UP))))),
                                    random),
                            Map.of(pick(AWKWARD, random), 0.1f),
                            Map.of(new Range(i, 2), Mood.ANGRY),
                            Map.of(pick(all, random), 1),
                            Set.copyOf(all.subList(0, random.nextInt(4))),
                            new StringBuilder(pick(AWKWARD, random))));
            choices.stream().filter(unused -> random.nextBoolean()).forEach(value -> world.insert(entity, value));
            world.link(entity, new Likes(all.get(random.nextInt(i)), random.nextFloat(), i));
            world.link(entity, new Likes(all.get(random.nextInt(i)), random.nextFloat(), i));
            world.link(entity, new Married(all.get(random.nextInt(i))));
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Returns each entity's bytes and sources, with every entity replaced by its number. Generators get new streams. */
    static Map<Integer, List<Object>> contentsOf(World world) {
        Function<Entity, Integer> number = entity -> world.get(entity, Id.class).number();
        Map<Integer, List<Object>> contents = new TreeMap<>();
        for (Entity entity : world.entities()) {
            List<Object> facts = new ArrayList<>();
            for (Object value : Stream.concat(world.componentsOf(entity).stream(), world.linksOf(entity).stream())
                    .toList()) {
                ValueType type = World.handleOfValue(value).type().valueType();
                ByteWriter bytes = new ByteWriter();
                type.write(
                        type.freeze(
                                value,
                                key -> key == Entity.NONE.toBits()
                                        ? key
                                        : SceneParts.entityAt(1000 + number.apply(Entity.fromBits(key)))
                                                .toBits()),
                        bytes);
                facts.add(type + " "
                        + (value instanceof RngComponent ? "" : HexFormat.of().formatHex(bytes.toByteArray())));
            }
            facts.sort(Comparator.comparing(Object::toString));
            facts.add(world.children(entity).stream().map(number).toList());
            facts.add(world.relations(Follows.class).sources(entity).stream()
                    .map(number)
                    .toList());
            contents.put(number.apply(entity), facts);
        }
        return contents;
    }
}
