package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.fixture.Aim;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.Compilation;
import dev.covey.ecs.fixture.Everything;
import dev.covey.ecs.fixture.EverythingMut;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.fixture.Sprite;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.slot.ReusePolicy;
import dev.covey.ecs.slot.SlotKey;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldTest {
    private final App app = new App();
    private final World world = app.world();

    @Test
    void anOldHandleIsDeadOnEveryPathAfterEveryKindOfDespawn() {
        List<Consumer<Entity>> despawns = List.of(
                world::despawn,
                entity -> world.clearEntities(),
                entity -> world.despawnAll(world.query(Patient.class)),
                entity -> {
                    world.commands().despawn(entity);
                    world.flush();
                });
        for (Consumer<Entity> despawn : despawns) {
            world.clearEntities();
            Entity old = world.spawn(new Health(1), new Burning(1));
            despawn.accept(old);
            Entity young = world.spawn(new Health(2), new Burning(2));

            assertThat(young.key().index()).isEqualTo(old.key().index());
            assertThat(List.of(
                            world.isAlive(old),
                            world.has(old, Health.class),
                            world.has(old, Burning.class),
                            world.remove(old, Burning.class),
                            world.despawn(old),
                            world.query(Patient.class).contains(old)))
                    .containsOnly(false);
            assertThat(world.find(old, Health.class)).isEmpty();
            assertThatThrownBy(() -> world.get(old, Health.class))
                    .isInstanceOf(DeadEntityException.class)
                    .hasMessageContaining(old.toString());
            assertThatThrownBy(() -> world.insert(old, new Health(9))).isInstanceOf(DeadEntityException.class);
            assertThatThrownBy(() -> world.query(Patient.class).get(old)).isInstanceOf(DeadEntityException.class);
            assertThat(world.componentsOf(young)).containsExactly(new Burning(2), new Health(2));
        }
    }

    @Test
    void keyZeroIsARealEntityAndNoneNeverIs() {
        assertThat(world.spawn().key()).isEqualTo(new SlotKey(0, 0));
        assertThat(world.isAlive(Entity.of(new SlotKey(0, 0)))).isTrue();
        assertThat(Stream.of(-1L, 1L << 46, 1L << 47, 1L).map(Entity::fromBits))
                .noneMatch(world::isAlive)
                .contains(Entity.NONE);
    }

    @Test
    void aWornOutSlotIsRetiredThroughClearSaveAndRestore() {
        Entity first = world.spawn();
        world.despawn(first);
        for (int i = 1; i < 65_536; i++) {
            world.despawn(world.spawn());
        }
        Snapshot snapshot = app.snapshot();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        for (Runnable reset : List.<Runnable>of(
                world::clearEntities,
                () -> app.restore(snapshot),
                () -> Saves.load(app, new ByteArrayInputStream(save.toByteArray())))) {
            reset.run();
            assertThat(world.spawn().key()).isEqualTo(new SlotKey(1, 0));
            assertThat(world.isAlive(first)).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"LIFO, 1", "FIFO, 0"})
    void theReusePolicyPicksTheNextSlot(ReusePolicy policy, int slot) {
        app.reusePolicy(policy);
        world.spawnBatch(2).forEach(world::despawn);
        assertThat(world.spawn().key()).isEqualTo(new SlotKey(slot, 1));
    }

    @Test
    void badInputNamesItsCauseAndLeavesTheWorldUnchanged() {
        Entity entity = world.spawn(new Health(1));
        Entity cosmetic = world.spawn(new TransientEntity());
        long before = app.digest();
        Map<String, Runnable> attempts = new LinkedHashMap<>();
        attempts.put(
                "Plain is not a component. Add @Component to record Plain",
                () -> world.spawn(new Frozen(), new Plain()));
        attempts.put("String is not a component", () -> world.commands().insert(entity, new Frozen(), "text"));
        attempts.put("Score is not a component. It has @Resource", () -> world.has(entity, Score.class));
        attempts.put("Health is given twice", () -> world.insert(entity, new Health(2), new Health(3)));
        attempts.put("A component is null", () -> world.spawn(new Frozen(), null));
        attempts.put("has no Position: it has [dev.covey.ecs.fixture.Health]", () -> world.get(entity, Position.class));
        attempts.put("no resource dev.covey.ecs.fixture.Score", () -> world.resource(Score.class));
        attempts.put("Add @Resource to record Plain", () -> world.insertResource(new Plain()));
        attempts.put("Plain is not a message", () -> app.send(new Plain()));
        attempts.put("Ping is not an input", () -> app.input(new Ping(1)));
        attempts.put("Health is not query data", () -> world.query(Health.class));
        attempts.put(
                "Cannot store dev.covey.ecs.Name.value", () -> world.insert(entity, new Health(5), new Name(null)));
        attempts.put("Aim.at: it is null", () -> world.spawn(new Health(5), new Aim(null)));
        attempts.put(
                "is transient, and simulated state cannot name it",
                () -> world.insert(entity, new Health(5), new Aim(cosmetic)));
        attempts.put("Everything.friend", () -> world.spawn(Everything.sample(1, cosmetic)));
        attempts.put("cannot become transient", () -> world.insert(entity, new TransientEntity()));
        attempts.put("cannot become simulated", () -> world.remove(cosmetic, TransientEntity.class));
        attempts.put("count=-1", () -> world.spawnBatch(-1, new Frozen()));
        attempts.put("count=2147483647", () -> world.spawnBatch(Integer.MAX_VALUE, new Frozen()));
        attempts.forEach((message, attempt) -> {
            assertThatThrownBy(attempt::run).isInstanceOf(CoveyException.class).hasMessageContaining(message);
            assertThat(app.digest()).as(message).isEqualTo(before);
        });
    }

    @Test
    void anotherThreadIsRefusedAndPointedToTheInbox() {
        Entity entity = world.spawn(new Health(1));
        Query<Patient> patients = world.query(Patient.class);
        List<Runnable> touches = List.of(
                world::spawn,
                () -> world.get(entity, Health.class),
                () -> world.despawn(entity),
                patients::count,
                world::entityCount,
                () -> world.commands().despawn(entity),
                app::tick,
                app::digest);
        for (Runnable touch : touches) {
            assertThatThrownBy(() -> CompletableFuture.runAsync(touch, task -> new Thread(task).start())
                            .join())
                    .cause()
                    .isInstanceOf(WorldAccessException.class)
                    .hasMessageContaining("app.send(message)");
        }
        assertThat(world.entityCount()).isOne();
    }

    @Test
    void anAppCanBeMovedToAnotherThread() {
        assertThat(CompletableFuture.supplyAsync(() -> app.adopt().world().spawn(), task -> new Thread(task).start())
                        .join()
                        .key()
                        .index())
                .isZero();
        assertThatThrownBy(world::spawn).isInstanceOf(WorldAccessException.class);
    }

    @Test
    void storingCopiesCollectionsAndSortsSetsAndMaps() {
        List<String> list = new ArrayList<>(List.of("b", "a"));
        Entity direct =
                world.spawn(new Bag(list, new LinkedHashSet<>(List.of(3, -1, 2)), Map.of("z", list, "a", List.of())));
        world.commands().spawn(new Bag(list, Set.of(), Map.of()));
        list.clear();
        world.flush();

        assertThat(world.get(direct, Bag.class)).hasToString("Bag[list=[b, a], set=[-1, 2, 3], map={a=[], z=[b, a]}]");
        assertThat(world.get(world.entities().get(1), Bag.class).list()).containsExactly("b", "a");
        assertThatThrownBy(() -> world.get(direct, Bag.class).map().get("z").clear())
                .isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> world.spawn(new Bag(Arrays.asList("a", null), Set.of(), Map.of())))
                .hasMessageContaining("Bag.list: a String is null");
        assertThatThrownBy(() -> world.commands().spawn(new Bag(List.of(), null, Map.of())))
                .hasMessageContaining("Bag.set is null");
    }

    @Test
    void aValueThatNestsTooDeeplyIsRefused() {
        Everything.Plan plan = new Everything.Plan.Idle();
        for (int i = 0; i < 10_000; i++) {
            plan = new Everything.Plan.Sequence(List.of(plan));
        }
        Entity entity = world.spawn(Everything.sample(1, Entity.NONE));
        Everything.Plan deep = plan;
        assertThatThrownBy(() -> world.query(Whole.class).get(entity).all().plan(deep))
                .hasMessageContaining("limit=64");
    }

    @Test
    void viewsReadAndWriteEveryKindOfField() {
        Entity friend = world.spawn();
        Everything wanted = Everything.sample(2, friend);
        EverythingMut view = world.query(Whole.class)
                .get(world.spawn(Everything.sample(1, Entity.NONE)))
                .all();
        view.box(wanted.box());
        view.mood(wanted.mood());
        view.friend(friend);
        view.map(wanted.map());
        view.ints(wanted.ints());
        view.id(wanted.id());
        assertThat(List.of(view.box(), view.mood(), view.friend(), view.map(), view.ints(), view.id()))
                .containsExactly(wanted.box(), wanted.mood(), friend, wanted.map(), wanted.ints(), wanted.id());
        assertThat(view.setIfDifferent(wanted)).isTrue();
        assertThat(view.setIfDifferent(wanted)).isFalse();
        assertThat(view.get()).isEqualTo(wanted);
    }

    @Test
    void settersGoThroughAValidatingConstructor() {
        WorldTest_RangeMut range =
                world.query(Ranged.class).get(world.spawn(new Range(1, 5))).range();
        range.low(3);
        assertThatThrownBy(() -> range.low(6)).hasMessage("low > high");
        assertThat(range.get()).isEqualTo(new Range(3, 5));
    }

    @Test
    void bundlesFlattenAndRequirementsFillOnlyWhatIsMissing() {
        Entity full = world.spawn(new Squad(new Soldier(new Knight(), new Position(1, 2)), new Name("a")));
        Entity hurt = world.spawn(new Health(3));
        world.insert(hurt, new Knight());
        assertThat(world.componentsOf(full))
                .containsExactlyInAnyOrder(
                        new Knight(), new Armoured(), new Position(1, 2), new Name("a"), Health.FULL);
        assertThat(world.componentsOf(hurt)).containsExactlyInAnyOrder(new Knight(), new Armoured(), new Health(3));
    }

    @Test
    void requirementsCanBeRegisteredButNotInACircle() {
        app.registerRequired(Health.class, new Burning(2));
        assertThat(world.get(world.spawn(new Knight()), Burning.class)).isEqualTo(new Burning(2));
        assertThatThrownBy(() -> app.registerRequired(Burning.class, new Knight()))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("Burning -> dev.covey.ecs.WorldTest.Knight -> ");
        assertThat(world.has(world.spawn(new Burning(1)), Knight.class)).isFalse();
    }

    @Test
    void aCloneHasTheSameValuesAndParentButNoTransientData() {
        Entity parent = world.spawn();
        Entity original = world.spawn(new Health(3), new Burning(1), new ChildOf(parent), new Sprite());
        Entity clone = world.cloneEntity(original);
        assertThat(world.componentsOf(clone)).containsExactly(new ChildOf(parent), new Burning(1), new Health(3));
        assertThat(world.children(parent)).containsExactly(original, clone);
    }

    @Test
    void resourcesCanBeRecordsOrPlainObjects() {
        StringBuilder text = new StringBuilder();
        world.insertResource(new Score(1));
        world.insertResource(CharSequence.class, text);
        assertThat(world.resource(CharSequence.class)).isSameAs(text);
        assertThat(world.findResource(Score.class)).contains(new Score(1));
        assertThat(List.of(world.removeResource(Score.class), world.removeResource(Score.class)))
                .containsExactly(true, false);
    }

    @Test
    void reflectionDescribesFlattenedColumnsAndFieldAnnotations() {
        assertThat(World.typeOf(Everything.class).columns())
                .extracting(Field::name)
                .containsSequence("friend", "box.min.x", "box.min.y", "box.max.x", "box.max.y", "plan");
        RecordType buttons = (RecordType) World.typeOf(Buttons.class).valueType();
        assertThat(buttons.fields().get(buttons.indexOf("jump")).annotation(Latched.class))
                .isPresent();
        assertThat(buttons.fields().get(buttons.indexOf("direction")).annotation(Latched.class))
                .isEmpty();
    }

    @Test
    void noneOfThreeHundredTypesIsMistakenForAnother(@TempDir Path folder) {
        String types = IntStream.range(0, 300)
                .mapToObj(i -> "@Component(mutable = false) record C" + i + "(int v) {}")
                .collect(Collectors.joining());
        String values = IntStream.range(0, 300)
                .mapToObj(i -> "new C" + i + "(" + i + ")")
                .collect(Collectors.joining(","));
        List<Integer> edges = List.of(31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257);
        String queries = edges.stream()
                .map(i -> "@QueryData interface Q" + i + " { C" + i + " c(); }")
                .collect(Collectors.joining());
        String answers = edges.stream()
                .map(i -> "world.query(Q" + i + ".class).single().c().v()")
                .collect(Collectors.joining(","));
        Compilation game = Compilation.of(
                folder,
                types + queries
                        + "public class Game { public static Object run(World world) { for (Object value : new Object[] {"
                        + values + "}) world.spawn(value); return List.of(" + answers + "); } }");
        assertThat(game.<List<Integer>>call("run", world)).isEqualTo(edges);
        assertThat(app.diagnostics().view().tables()).hasSize(300);
    }

    @Test
    void twoTypesWithOneStableNameAreRefused(@TempDir Path folder) {
        world.spawn(new Health(1));
        Compilation game = Compilation.of(
                folder,
                "@Component @StableName(\"dev.covey.ecs.fixture.Health\") record Life() {} public class Game { public static void run(World world) { world.spawn(new Life()); } }");
        assertThatThrownBy(() -> game.call("run", world))
                .hasMessageContaining("dev.covey.ecs.fixture.Health and Life both have the stable name");
    }

    @QueryData
    interface Whole {
        EverythingMut all();
    }

    @QueryData
    interface Ranged {
        WorldTest_RangeMut range();
    }

    record Plain() {}

    @Component
    record Bag(List<String> list, Set<Integer> set, Map<String, List<String>> map) {}

    @Component
    record Range(int low, int high) {
        Range {
            if (low > high) {
                throw new IllegalArgumentException("low > high");
            }
        }
    }

    @Component
    @Requires(Armoured.class)
    record Knight() {}

    @Component
    @Requires(Health.class)
    record Armoured() {}

    @Bundle
    record Soldier(Knight knight, Position position) {}

    @Bundle
    record Squad(Soldier soldier, Name name) {}
}
