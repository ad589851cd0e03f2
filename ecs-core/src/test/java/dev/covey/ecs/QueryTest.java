package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.BurningRef;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
    private final App app = new App();
    private final World world = app.world();
    private final Query<Patient> patients = world.query(Patient.class);

    @Test
    void orderFollowsStableNamesAndNotTheOrderInWhichTablesWereMade() {
        world.spawn(new Health(3), new Position(0, 0));
        world.spawn(new Health(2));
        world.spawn(new Frozen(), new Health(1));
        world.spawn(new Position(0, 0), new Health(4));
        assertThat(patients).extracting(patient -> patient.health().points()).containsExactly(1, 2, 3, 4);
    }

    @Test
    void filtersAndOptionalComponentsWorkAlikeForTablesAndSparseSets() {
        Entity plain = world.spawn(new Health(1));
        Entity burning = world.spawn(new Health(2), new Burning(7), new Position(5, 0));
        Entity frozen = world.spawn(new Health(3), new Frozen());
        assertThat(world.query(Sound.class).entities()).containsExactly(plain);
        assertThat(world.query(Afflicted.class).entities()).containsExactly(frozen, burning);
        Afflicted row = world.query(Afflicted.class).get(burning);
        assertThat(List.of(row.burning().ticks(), row.position())).containsExactly(7, new Position(5, 0));
        Afflicted bare = world.query(Afflicted.class).get(frozen);
        assertThat(Arrays.asList(bare.burning(), bare.position())).containsOnlyNulls();
        assertThat(world.query(Sound.class).getOrNull(burning)).isNull();
        assertThatThrownBy(() -> world.query(Sound.class).get(burning))
                .isInstanceOf(MissingDataException.class)
                .hasMessageContaining("does not match Sound")
                .hasMessageNotContaining("change filter");
        world.despawn(plain);
        assertThatThrownBy(() -> world.query(Sound.class).get(plain))
                .isInstanceOf(DeadEntityException.class)
                .hasMessageContainingAll("Sound of entity " + plain, "getOrNull");
    }

    @Test
    void disabledEntitiesAreHiddenUnlessMentioned() {
        Entity entity = world.spawn(new Health(1), new Disabled());
        assertThat(patients.isEmpty()).isTrue();
        assertThat(world.query(Anyone.class).entities()).containsExactly(entity);
        world.remove(entity, Disabled.class);
        assertThat(patients.single().entity()).isEqualTo(entity);
    }

    @Test
    void anInterfaceInheritsFiltersAndGenericMethods() {
        world.spawn(new Health(1), new Name("frozen"), new Frozen());
        world.spawn(new Health(1), new Name("sound"));
        assertThat(world.query(NamedSound.class).single().value()).isEqualTo(new Name("sound"));
    }

    interface Has<C> {
        C value();
    }

    @QueryData
    interface NamedSound extends Sound, Has<Name> {}

    @Test
    void singleWantsExactlyOne() {
        assertThatThrownBy(patients::single).hasMessageContaining("count=0");
        world.spawnBatch(2, new Health(1));
        assertThatThrownBy(patients::single).hasMessageContaining("count=2");
    }

    @Test
    void aStructuralChangeInsideForEachIsRefusedAndAQueuedOneFollows() {
        List<Entity> all = world.spawnBatch(3, new Health(1));
        Entity last = all.get(2);
        List<Runnable> changes = List.of(
                world::spawn,
                () -> world.despawn(last),
                () -> world.remove(last, Health.class),
                () -> world.insert(last, new Frozen()),
                () -> world.insert(last, new Burning(1)),
                app::tick);
        long before = app.digest();
        for (Runnable change : changes) {
            assertThatThrownBy(() -> patients.forEach(patient -> change.run()))
                    .isInstanceOf(WorldAccessException.class)
                    .hasMessageContaining("inside forEach");
            assertThat(app.digest()).isEqualTo(before);
        }
        List<Entity> visited = new ArrayList<>();
        patients.forEach(patient -> {
            visited.add(patient.entity());
            world.insert(all.get(0), new Health(9));
            world.commands().remove(all.get(1), Health.class);
            world.commands().despawn(last);
        });
        assertThat(visited).isEqualTo(all);
        assertThat(patients.single().health().points()).isEqualTo(9);
    }

    @Test
    void aStructuralChangeInAForLoopAppliesAndTheNextStepThrows() {
        world.spawnBatch(3, new Health(1));
        assertThatThrownBy(() -> {
                    for (Patient patient : patients) {
                        world.despawn(patient.entity());
                    }
                })
                .isInstanceOf(WorldAccessException.class)
                .hasMessageContaining("query.entities()");
        assertThat(world.entityCount()).isEqualTo(2);
    }

    @Test
    void rowsCanBeKeptUntilEntitiesMove() {
        List<Entity> all = world.spawnBatch(2, number -> new Health(number));
        Patient first = patients.get(all.get(0));
        Patient second = patients.get(all.get(1));
        HealthMut health = first.health();
        app.tick();
        Snapshot snapshot = app.snapshot();
        long before = app.digest();
        health.points(7);
        assertThat(List.of(first.health().points(), second.health().points())).containsExactly(7, 1);
        assertThat(app.digest()).isNotEqualTo(before);

        app.restore(snapshot);
        assertThat(world.get(all.get(0), Health.class).points()).isZero();
        assertThatThrownBy(health::points).hasMessageContaining("out of date");

        Patient again = patients.get(all.get(0));
        HealthMut view = again.health();
        world.despawn(all.get(0));
        assertThatThrownBy(again::entity).hasMessageContaining("out of date");
        assertThatThrownBy(() -> view.points(5)).hasMessageContaining("out of date");
        assertThat(world.get(all.get(1), Health.class).points()).isOne();
    }

    @Test
    void sortedAndPairedLoops() {
        world.spawnBatch(3, number -> new Health(3 - number));
        List<String> seen = new ArrayList<>();
        patients.forEachSorted(
                Comparator.comparing(patient -> patient.health().points()),
                patient -> seen.add(patient.entity().toString()));
        patients.forEachPair((one, other) ->
                seen.add(one.health().points() + "" + other.health().points()));
        assertThat(seen).containsExactly("2:0", "1:0", "0:0", "32", "31", "21");
    }

    @Test
    void parallelLoopsAndFloatSumsIgnoreTheThreadCount() {
        List<List<Object>> results = new ArrayList<>();
        for (int threads : new int[] {1, 2, 3, 8}) {
            try (App each = new App().threads(threads)) {
                each.world()
                        .spawnBatch(
                                20_000,
                                number -> number % 3 == 0
                                        ? new Object[] {new Health(number), new Frozen()}
                                        : new Health(number));
                Query<Patient> query = each.world().query(Patient.class);
                query.parallelForEach(
                        patient -> patient.health().points(patient.health().points() + 1));
                results.add(List.of(
                        query.sum(patient -> patient.health().points()),
                        query.sum(patient -> 1.0 / patient.health().points()),
                        query.reduce(0f, patient -> 1f / patient.health().points(), Float::sum)));
            }
        }
        assertThat(results).containsOnly(results.get(0));
        assertThat(results.get(0).get(0)).isEqualTo(20_000.0 * 20_001 / 2);
        assertThat((Float) results.get(0).get(2)).isCloseTo(10.4807f, within(0.001f));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aParallelLoopRefusesTheWorldAndThrowsItsFirstFailure(int threads) {
        app.threads(threads);
        world.spawnBatch(5000, number -> new Health(number));
        assertThatThrownBy(() -> patients.parallelForEach(patient -> world.spawn()))
                .isInstanceOf(WorldAccessException.class);
        assertThatThrownBy(() -> patients.parallelForEach(patient -> {
                    if (patient.health().points() >= 1500) {
                        throw new IllegalStateException("at " + patient.health().points());
                    }
                }))
                .hasMessage("at 1500");
        assertThat(world.entityCount()).isEqualTo(5000);
    }

    @QueryData
    @Without({Frozen.class, Burning.class})
    interface Sound extends Patient {}

    @QueryData
    @AnyOf(with = {Frozen.class, Burning.class})
    interface Afflicted {
        @Nullable
        BurningRef burning();

        @Nullable
        Position position();
    }

    @QueryData
    interface Anyone {
        @Nullable
        Disabled disabled();
    }
}
