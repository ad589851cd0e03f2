package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.format.TypeTextParser;
import dev.covey.ecs.reflect.TypeText;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves of optionals, the JDK's values and collections, generic records and enum components, in a game that has changed. */
class FieldMigrationTest {
    private static final String ID_CODEC = """
            class IdCodec implements dev.covey.ecs.codec.Codec<UUID> {
              public void write(UUID id, dev.covey.ecs.codec.ByteWriter out) { out.writeString(id.toString()); }
              public UUID read(dev.covey.ecs.codec.ByteReader in) { return UUID.fromString(in.readString()); }
            }""";

    private GameVersions game;

    @BeforeEach
    void start(@TempDir Path folder) {
        game = new GameVersions(folder);
    }

    @Test
    void constantsAreMatchedByNameAndMappedWhereverTheyAre() {
        game.save("""
                @Component enum E { A, B, C, D }
                @Component record Unit(EnumSet<E> set, EnumMap<E, Integer> map, Optional<E> one, LinkedHashSet<E> linked, LinkedHashMap<E, E> pairs) {}""", """
                LinkedHashMap<E, E> pairs = new LinkedHashMap<>(); pairs.put(E.C, E.A); pairs.put(E.A, E.B); pairs.put(E.B, E.D);
                world.spawn(new Unit(EnumSet.allOf(E.class), new EnumMap<>(Map.of(E.A, 1, E.B, 2)), Optional.of(E.D), new LinkedHashSet<>(List.of(E.B, E.D, E.A, E.C)), pairs));
                world.spawn(E.A); world.spawn(E.B); world.spawn(E.D);""");
        assertThat(game.load(
                        """
                        @Component enum E { C, X, A }
                        @Component record Unit(EnumSet<E> set, EnumMap<E, Integer> map, Optional<E> one, LinkedHashSet<E> linked, LinkedHashMap<E, E> pairs) {}""", ".toVersion(1, step -> step.mapConstant(\"E\", \"B\", \"X\").dropConstant(\"E\", \"D\"))"))
                .isEqualTo(
                        "[[Unit[set=[C, X, A], map={X=2, A=1}, one=Optional.empty, linked=[X, A, C], pairs={C=A, A=X}]], [A], [X], []]");
    }

    @Test
    void aFieldBecomesOptionalBigOrOrderedWithNoStep() {
        game.save("""
                enum E { A, B } record Pair<A, B>(A a, B b) {}
                @Component record Unit(int hp, String name, Entity foe, Entity pal, long gold, Set<E> set, Map<String, Integer> map, Pair<Integer, Pair<Short, E>> pair, UUID id) {}""", """
                world.spawn(new Unit(7, "Bo", Entity.NONE, Entity.fromBits(0), 5, Set.of(E.A, E.B), Map.of("b", 1, "a", 2), new Pair<>(1, new Pair<>((short) 2, E.A)), new UUID(0, 1)));""");
        assertThat(game.load("""
                enum E { B, A } record Pair<A, B>(A a, B b) {}
                @Component record Unit(OptionalLong hp, Optional<String> name, Optional<Entity> foe, Optional<Entity> pal, java.math.BigDecimal gold, EnumSet<E> set, LinkedHashMap<String, Long> map, Pair<Long, Pair<Integer, E>> pair, Optional<UUID> id, java.time.Duration rest) {
                  @Default static final Unit NEW = new Unit(OptionalLong.empty(), Optional.empty(), Optional.empty(), Optional.empty(), java.math.BigDecimal.ONE, EnumSet.noneOf(E.class), new LinkedHashMap<>(), new Pair<>(0L, new Pair<>(0, E.A)), Optional.empty(), java.time.Duration.ofSeconds(3));
                }""", ""))
                .isEqualTo(
                        "[[Unit[hp=OptionalLong[7], name=Optional[Bo], foe=Optional.empty, pal=Optional[0:0], gold=5, set=[B, A], "
                                + "map={a=2, b=1}, pair=Pair[a=1, b=Pair[a=2, b=A]], id=Optional[00000000-0000-0000-0000-000000000001], rest=PT3S]]]");
    }

    @Test
    void anOptionalNeedsAStepToBecomePlainAndAStepReachesEachUseOfAGenericRecord() {
        game.save(
                "record Box<T>(T in) {} @Component record Unit(OptionalInt hp, Box<String> a, List<Box<BitSet>> b) {}",
                "world.spawn(new Unit(OptionalInt.empty(), new Box<>(\"x\"), List.of(new Box<>(BitSet.valueOf(new long[] {5})))));");
        String types = "record Box<T>(T held) {} @Component record Unit(int hp, Box<String> a, List<Box<BitSet>> b) {}";
        assertThatThrownBy(() -> game.load(types, ""))
                .hasMessageContaining(
                        "Unit.hp was saved as Optional<int> and is now int. Convert it with convertField");
        assertThat(game.load(types, """
                .toVersion(1, step -> step.renameField("Box", "in", "held")
                        .convertField("Unit", "hp", Optional.class, int.class, hp -> hp.isPresent() ? (Integer) hp.get() : -1))""")).isEqualTo("[[Unit[hp=-1, a=Box[held=x], b=[Box[held={0, 2}]]]]]");
    }

    @Test
    void aGameWithItsOwnCodecKeepsItOrDropsItWithAStep() {
        String coded = "@Component record Unit(@UseCodec(IdCodec.class) UUID id) {}" + ID_CODEC;
        String plain = "@Component record Unit(UUID id) {}" + ID_CODEC;
        String expected = "[[Unit[id=00000000-0000-0002-0000-000000000003]]]";
        game.save(coded, "world.spawn(new Unit(new UUID(2, 3)));");
        assertThat(game.load(coded, "")).isEqualTo(expected);
        assertThatThrownBy(() -> game.load(plain, ""))
                .hasMessageContaining("Unit.id was saved by a codec for java.util.UUID, and now has none");
        assertThat(game.load(plain, """
                .toVersion(1, step -> step.convertField("Unit", "id", byte[].class, StandardType.UUID,
                        bytes -> new IdCodec().read(new dev.covey.ecs.codec.ByteReader(bytes))))""")).isEqualTo(expected);
    }

    @Test
    void aReleaseRecordSpellsEachNewTypeAndReadsItBack() {
        String text =
                "record A(a: record Box(v: optional(UUID)), b: record Box@2(v: linked_map(Instant, linked_set(BitSet))), "
                        + "c: record Box@2, d: record Box)";
        assertThat(TypeText.of(new TypeTextParser(text, Entity.TYPE).readType()))
                .isEqualTo(text);
    }
}
