package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.runtime.QueryBuilder;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.runtime.RuntimeTypeBuilder;
import dev.covey.ecs.runtime.RuntimeValue;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RuntimeTypesTest {
    private static final RuntimeType POISON = poison(2);
    private static final RuntimeType CURSE = RuntimeType.builder("mod.Curse")
            .field("caster", Entity.NONE)
            .choice("school", "DARK", "FIRE")
            .field("words", CollectionType.list(ScalarType.STRING), List.of())
            .field("odds", new MapType(ScalarType.STRING, ScalarType.FLOAT), Map.of("hit", 1))
            .sparse()
            .build();
    private static final RuntimeType WET = RuntimeType.builder("mod.Wet").build();

    private final App app = new App().addComponentTypes(POISON, CURSE, WET);
    private final World world = app.world();

    @Component
    record Life(int points) {}

    @Bundle
    record Creature(Life life, Name name) {}

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void valuesAreSpawnedInsertedReadClonedAndRemoved() {
        Entity witch = world.spawn(new Creature(new Life(9), new Name("witch")), WET.defaults());
        RuntimeValue curse = CURSE.value(Map.of("caster", witch, "school", "FIRE", "words", List.of("hex")));
        Entity frog = world.spawn(new Life(3), POISON.defaults().with("damage", 7));
        world.insert(frog, curse);
        world.insert(frog, WET.defaults());

        assertThat(world.get(frog, POISON).getInt("damage")).isEqualTo(7);
        assertThat(world.get(frog, POISON).getDouble("seconds")).isEqualTo(5);
        assertThat(world.get(frog, CURSE).getEntity("caster")).isEqualTo(witch);
        assertThat(world.get(frog, CURSE).getString("school")).isEqualTo("FIRE");
        assertThat(world.get(frog, CURSE).get("odds")).isEqualTo(Map.of("hit", 1f));
        assertThat(world.componentsOf(world.cloneEntity(frog))).hasSize(4).isEqualTo(world.componentsOf(frog));
        assertThat(world.remove(frog, POISON)).isTrue();
        assertThat(world.componentsOf(frog)).containsExactly(new Life(3), curse, WET.defaults());
        assertThat(world.find(witch, POISON)).isEmpty();
    }

    @Test
    void runsOfCommandsTellTheTypesApartAlthoughTheirValuesShareAClass() {
        List<RuntimeValue> values = IntStream.range(0, 20)
                .mapToObj(i -> i % 7 < 5 ? POISON.defaults().with("damage", i) : WET.defaults())
                .toList();
        values.forEach(value -> world.commands().spawn(value));
        world.flush();
        assertThat(world.entities().stream().flatMap(entity -> world.componentsOf(entity).stream()))
                .containsExactlyInAnyOrderElementsOf(values);

        List<Entity> plain = world.spawnBatch(values.size(), new Life(1));
        IntStream.range(0, values.size()).forEach(i -> world.commands().insert(plain.get(i), values.get(i)));
        world.flush();
        assertThat(plain.stream().map(entity -> world.componentsOf(entity).get(1)))
                .isEqualTo(values);

        world.despawn(plain.get(0));
        plain.forEach(entity -> world.commands().remove(entity, POISON));
        world.flush();
        assertThat(plain).noneMatch(entity -> world.has(entity, POISON));
        assertThat(world.droppedCommands()).isOne();
    }

    @Test
    void batchesAndWholeQueriesTakeThem() {
        List<Entity> batch = world.spawnBatch(5, new Life(1), POISON.defaults().with("damage", 4));
        world.insertAll(world.query(QueryBuilder.all().with(POISON)), WET.defaults());
        assertThat(batch).allMatch(entity -> world.get(entity, POISON).getInt("damage") == 4 && world.has(entity, WET));
        world.removeAll(world.query(QueryBuilder.all()), POISON);
        assertThat(world.query(QueryBuilder.all().with(WET).without(POISON)).entities())
                .isEqualTo(batch);
    }

    @Test
    void hooksAndRequirementsWorkAsForCompiledTypes() {
        List<String> seen = new ArrayList<>();
        app.registerRequired(POISON, new Life(5))
                .registerRequired(Life.class, WET.defaults())
                .onAdd(POISON, (unused, entity, value) -> seen.add("add " + value.getInt("damage")))
                .onRemove(POISON, (unused, entity, value) -> seen.add("remove " + value.getInt("damage")));
        Entity frog = world.spawn(POISON.defaults());
        assertThat(world.componentsOf(frog)).containsExactly(new Life(5), POISON.defaults(), WET.defaults());
        world.insert(frog, POISON.defaults().with("damage", 3));
        assertThat(world.componentsOf(
                        world.cloneEntity(frog, CloneFilter.except().and(POISON))))
                .containsExactly(new Life(5), WET.defaults());
        world.commands().removeWithRequired(frog, POISON);
        world.flush();
        assertThat(world.componentsOf(frog)).isEmpty();
        assertThat(seen).containsExactly("add 2", "remove 3");
    }

    @Test
    void twoAppsMayMeanDifferentTypesByOneName() {
        RuntimeType other =
                RuntimeType.builder("mod.Poison").field("brand", "x").build();
        try (App second = new App().addComponentTypes(other)) {
            assertThat(second.world().get(second.world().spawn(other.defaults()), other))
                    .isEqualTo(other.defaults());
            assertThatThrownBy(() -> world.spawn(other.defaults()))
                    .hasMessageContaining("another description of mod.Poison");
            assertThatThrownBy(() -> app.restore(second.snapshot()))
                    .hasMessageContaining("another description of mod.Poison");
            assertThatThrownBy(() -> second.world().spawn(WET.defaults())).hasMessageContaining("has no type mod.Wet");
        }
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void oneDescriptionIsOneTypeSoASnapshotPassesBetweenApps() {
        Entity frog = world.spawn(POISON.defaults().with("seconds", 0.25));
        try (App second = new App().addComponentTypes(poison(2), poison(2))) {
            second.restore(app.snapshot());
            assertThat(second.world().get(frog, poison(2)).getFloat("seconds")).isEqualTo(0.25f);
            assertThat(second.digest()).isEqualTo(app.digest());
            second.world().insert(frog, POISON.defaults());
            assertThat(second.digest()).isNotEqualTo(app.digest());
        }
    }

    @Test
    void aTypeIsCollectedOnceItsAppIsGone() {
        WeakReference<RuntimeType> type = usedAndDropped();
        for (int i = 0; i < 20 && type.get() != null; i++) {
            System.gc();
        }
        assertThat(type.get()).isNull();
    }

    @Test
    void aRefusedTypeTakesTheOthersOfItsCallWithIt() {
        RuntimeType fine = RuntimeType.builder("mod.Fine").build();
        assertThatThrownBy(() -> app.addComponentTypes(fine, poison(3)))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("another description of mod.Poison");
        assertThatThrownBy(() -> app.addComponentTypes(
                        RuntimeType.builder("life").build(),
                        fine,
                        RuntimeType.builder("life").sparse().build()))
                .hasMessageContaining("another description of life");
        assertThatThrownBy(() -> app.addComponentTypes(
                        RuntimeType.builder(World.typeOf(Renamed.class).name()).build()))
                .hasMessageContaining("game.Renamed is the name of a compiled type");
        assertThat(app.pluginAccess().knownTypes()).contains(POISON, CURSE).doesNotContain(fine);
    }

    @Component
    @StableName("game.Renamed")
    record Renamed() {}

    @Test
    void theClassOfTheValuesStandsForNoType() {
        Entity frog = world.spawn(POISON.defaults());
        assertThatThrownBy(() -> world.has(frog, RuntimeValue.class)).hasMessageContaining("give its RuntimeType");
        assertThatThrownBy(() -> world.spawn(POISON)).hasMessageContaining("such as defaults()");
        assertThatThrownBy(() -> world.spawn(POISON.defaults(), POISON.defaults()))
                .hasMessageContaining("mod.Poison is given twice");
        assertThatThrownBy(() -> world.get(frog, WET)).hasMessageContaining("has no mod.Wet");
    }

    @Test
    void aValueMustFitItsField() {
        assertThat(POISON.value(Map.of("damage", 3.0, "seconds", 1)))
                .isEqualTo(POISON.value(Map.of("damage", 3, "seconds", 1f)));
        for (Object wrong : List.of(2.5, 1L << 40, Double.NaN, "3", true)) {
            assertThatThrownBy(() -> POISON.defaults().with("damage", wrong))
                    .isInstanceOf(InvalidDataException.class)
                    .hasMessageContaining("mod.Poison.damage. Give a value of type int");
        }
        assertThatThrownBy(() -> POISON.defaults().with("seconds", 1e300)).hasMessageContaining("mod.Poison.seconds");
        assertThatThrownBy(() -> POISON.defaults().with("damge", 1))
                .hasMessageContaining("Its fields are [damage, seconds]");
        assertThatThrownBy(() -> POISON.defaults().getInt("seconds")).hasMessageContaining("is of type float, not int");
        assertThatThrownBy(() -> CURSE.defaults().with("school", "ICE")).hasMessageContaining("one of [DARK, FIRE]");
        assertThatThrownBy(() -> CURSE.defaults().with("words", List.of(1))).hasMessageContaining("mod.Curse.words");
        assertThatThrownBy(() -> CURSE.defaults().with("words", "a")).hasMessageContaining("List<String>");
    }

    @Test
    void aFieldMayBeOptionalOrOneOfTheJdksValuesButNotMutable() {
        RuntimeTypeBuilder builder = RuntimeType.builder("mod.Spell")
                .field("cooldown", StandardType.DURATION, Duration.ZERO)
                .field("power", CollectionType.optional(ScalarType.INT), Optional.empty());
        RuntimeType spell = builder.build();
        RuntimeValue value = spell.value(Map.of("cooldown", Duration.ofSeconds(2), "power", Optional.of(3.0)));
        app.addComponentTypes(spell);
        assertThat(world.get(world.spawn(value), spell)).isEqualTo(value);
        assertThat(value.get("power")).isEqualTo(Optional.of(3));
        assertThatThrownBy(() -> value.with("power", List.of(1, 2))).hasMessageContaining("Optional<int>");
        assertThatThrownBy(() -> value.with("cooldown", 2)).hasMessageContaining("mod.Spell.cooldown");
        assertThatThrownBy(() -> builder.field("order", CollectionType.linkedSet(ScalarType.INT), List.of()))
                .hasMessageContaining("changed in place");
    }

    @Test
    void aValueSharesNothingWithItsMakerAndNamesNoTransientEntity() {
        List<String> words = new ArrayList<>(List.of("hex"));
        RuntimeValue curse = CURSE.defaults().with("words", words);
        words.clear();
        assertThat(curse.get("words")).isEqualTo(List.of("hex"));
        Entity spark = world.spawn(new TransientEntity());
        assertThatThrownBy(() -> world.spawn(curse.with("caster", spark))).hasMessageContaining("is transient");
        assertThat(world.entities()).containsExactly(spark);
    }

    @Test
    void descriptionsHaveLimits() {
        for (String name : List.of("", "a b", "1a", "a..b", "a.", "a#b", "a\n", "dev.covey.ecs.X")) {
            assertThatThrownBy(() -> RuntimeType.builder(name)).isInstanceOf(InvalidDataException.class);
        }
        assertThatThrownBy(() -> RuntimeType.builder("a".repeat(129))).hasMessageContaining("length=129 limit=128");
        RuntimeTypeBuilder wide = RuntimeType.builder("a".repeat(128));
        assertThatThrownBy(() -> wide.field("a.b", 1)).hasMessageContaining("cannot be the name of a field");
        assertThatThrownBy(() -> wide.choice("a")).hasMessageContaining("choices=0");
        assertThatThrownBy(() -> wide.choice("a", "X", "X")).hasMessageContaining("the choice X twice");
        assertThatThrownBy(() -> wide.field("a", world.spawn())).hasMessageContaining("Use Entity.NONE");
        assertThatThrownBy(() -> wide.field("a", RecordType.dynamic("R").define(), 1))
                .hasMessageContaining("cannot hold a R");
        IntStream.range(0, 255).forEach(i -> wide.field("f" + i, i));
        assertThatThrownBy(() -> wide.field("f0", 1)).hasMessageContaining("two fields called f0");
        assertThatThrownBy(() -> wide.field("last", 1).field("more", 1)).hasMessageContaining("fields=257 limit=256");
        app.addComponentTypes(wide.build());
        assertThat(world.get(world.spawn(wide.build().defaults()), wide.build()).getInt("f254"))
                .isEqualTo(254);

        app.addComponentTypes(IntStream.range(4, RuntimeType.MAX_TYPES)
                .mapToObj(i -> RuntimeType.builder("t" + i).build())
                .toArray(RuntimeType[]::new));
        assertThatThrownBy(
                        () -> app.addComponentTypes(RuntimeType.builder("more").build()))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("types=4097 limit=4096");
    }

    private static RuntimeType poison(int damage) {
        return RuntimeType.builder("mod.Poison")
                .field("damage", damage)
                .field("seconds", 5f)
                .build();
    }

    private static WeakReference<RuntimeType> usedAndDropped() {
        RuntimeType type = RuntimeType.builder("mod.Brief").field("n", 1).build();
        try (App brief = new App().addComponentTypes(type)) {
            brief.world().commands().spawn(type.defaults());
            brief.tick();
            brief.restore(brief.snapshot());
            assertThat(brief.world().query(QueryBuilder.all().read(type)).count())
                    .isOne();
        }
        return new WeakReference<>(type);
    }
}
