package dev.covey.ecs;

import static dev.covey.ecs.Schedules.FIXED_UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.replay.RecordOptions;
import dev.covey.ecs.replay.Recorder;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RowOrderTest {
    private final Log log = new Log();
    private final App app = new App().insertResource(log);
    private final World world = app.world();

    @Property(tries = 60)
    void rowsFollowTheKeyWithinEachTableAndKeepTheirComponents(
            @ForAll long seed, @ForAll @IntRange(max = 80) int count) {
        Random random = new Random(seed);
        World each = new App().world();
        Map<Entity, List<Object>> held = new HashMap<>();
        for (int i = 0; i < count; i++) {
            Object other =
                    List.of(new Frozen(), new Name("n" + i), new Burning(i)).get(random.nextInt(3));
            Entity entity = each.spawn(
                    new Health(random.nextInt(-5, 5) * (random.nextBoolean() ? 1 : random.nextInt())), other);
            held.put(entity, each.componentsOf(entity));
        }
        Query<Patient> patients = each.query(Patient.class);
        List<Entity> expected = patients.entities().stream()
                .sorted(Comparator.<Entity>comparingInt(
                                e -> each.has(e, Frozen.class) ? 1 : each.has(e, Name.class) ? 0 : 2)
                        .thenComparingInt(e -> each.get(e, Health.class).points()))
                .toList();

        each.sortRows(patients, patient -> patient.health().points());

        assertThat(patients.entities()).isEqualTo(expected);
        held.forEach(
                (entity, components) -> assertThat(each.componentsOf(entity)).isEqualTo(components));
    }

    @Test
    void rowsThatTheQuerySkipsStayInPlace() {
        List<Entity> all = world.spawnBatch(3, number -> new Health(-number));
        world.insert(all.get(0), new Burning(1));
        world.insert(all.get(2), new Burning(1));
        world.sortRows(world.query(Burnt.class), burnt -> burnt.health().points());
        assertThat(world.query(Patient.class).entities()).containsExactly(all.get(2), all.get(1), all.get(0));
    }

    @Test
    void sortingIsNoChangeAndLosesNone() {
        app.addSystems(FIXED_UPDATE, RowOrderTestSystems.changed());
        List<Entity> all = world.spawnBatch(4, number -> new Health(number));
        app.tick();
        log.take();
        world.insert(all.get(0), new Health(9));
        sortByHealth(world);
        app.tick();
        assertThat(log.take()).containsExactly("9");
    }

    @Test
    void theOrderIsState() {
        List<Entity> spawned = world.spawnBatch(5, number -> new Health(-number));
        Snapshot before = app.startup().snapshot();
        long digest = app.digest();
        sortByHealth(world);
        assertThat(app.digest()).isNotEqualTo(digest);
        app.restore(before);
        assertThat(world.query(Patient.class).entities()).isEqualTo(spawned);

        Recorder recorder = Recorder.start(app, OutputStream.nullOutputStream(), RecordOptions.defaults());
        try (recorder) {
            assertThatThrownBy(() -> sortByHealth(world)).hasMessageContaining("the order of rows");
        }
    }

    @Test
    void aGameThatSortsIsDeterministic() {
        LongFunction<App> game = seed -> {
            App sorting = new App()
                    .addSystems(
                            FIXED_UPDATE,
                            RowOrderTestSystems.scramble(),
                            Systems.exclusive("sort", RowOrderTest::sortByHealth));
            sorting.world().spawnBatch(50, number -> new Health(number));
            return sorting;
        };
        assertThatCode(() -> DeterminismCheck.of(game).seeds(1).ticks(10).verify())
                .doesNotThrowAnyException();
    }

    @Test
    void keptRowsExpireAndAKeyCannotMoveRows() {
        Entity first = world.spawnBatch(2, number -> new Health(-number)).get(0);
        Query<Patient> patients = world.query(Patient.class);
        Patient row = patients.get(first);
        HealthMut view = row.health();
        sortByHealth(world);
        assertThatThrownBy(row::entity).isInstanceOf(WorldAccessException.class);
        assertThatThrownBy(view::points).isInstanceOf(WorldAccessException.class);
        assertThatThrownBy(() -> world.sortRows(patients, patient -> world.despawn(first) ? 0 : 1))
                .hasMessageContaining("a sort key");
        assertThatThrownBy(() -> patients.forEach(patient -> sortByHealth(world)))
                .hasMessageContaining("sort rows");
    }

    private static void sortByHealth(World sorted) {
        sorted.sortRows(sorted.query(Patient.class), patient -> patient.health().points());
    }

    @GameSystem
    @Changed(Health.class)
    static void changed(Health health, ResMut<Log> log) {
        log.get().add("" + health.points());
    }

    @GameSystem
    static void scramble(HealthMut health) {
        health.points(health.points() * 31 % 101);
    }

    @QueryData
    @With(Burning.class)
    interface Burnt {
        Health health();
    }
}
