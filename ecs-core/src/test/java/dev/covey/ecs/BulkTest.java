package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Everything;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.HealthMut;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.PositionMut;
import dev.covey.ecs.slot.ReusePolicy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Changing a whole query or spawning a batch must leave the very world that doing it one by one leaves. */
class BulkTest {
    private static final List<Class<?>> QUERIES = List.of(Patient.class, Thawed.class, Alight.class);

    @GameSystem
    @Added(Position.class)
    static void countAdded(HealthMut health) {
        health.points(health.points() + 1);
    }

    @GameSystem
    @Changed(Health.class)
    static void countChanged(PositionMut position) {
        position.y(position.y() + 1);
    }

    @Property(tries = 100)
    void givesTheSameDigestAsOneByOne(@ForAll long seed, @ForAll ReusePolicy policy, @ForAll boolean hooked) {
        Random random = new Random(seed);
        App bulk = app(policy, hooked);
        App single = app(policy, hooked);
        World world = single.world();
        for (int step = 0; step < 40; step++) {
            Object[] values = values(random);
            Class<?> data = QUERIES.get(random.nextInt(QUERIES.size()));
            List<Entity> matched = world.query(data).entities();
            switch (random.nextInt(6)) {
                case 0, 1 ->
                    assertThat(bulk.world().spawnBatch(random.nextInt(30), values))
                            .allSatisfy(spawned -> assertThat(spawned).isEqualTo(world.spawn(values)));
                case 2 -> {
                    bulk.world().insertAll(bulk.world().query(data), values);
                    matched.stream().filter(world::isAlive).forEach(entity -> world.insert(entity, values));
                }
                case 3 -> {
                    bulk.world().removeAll(bulk.world().query(data), values[0].getClass());
                    matched.forEach(entity -> world.remove(entity, values[0].getClass()));
                }
                case 4 ->
                    matched.stream()
                            .filter(entity -> random.nextInt(3) == 0)
                            .forEach(entity ->
                                    assertThat(bulk.world().despawn(entity)).isEqualTo(world.despawn(entity)));
                default -> {
                    bulk.tick();
                    single.tick();
                }
            }
            assertThat(bulk.digest()).as("step %d", step).isEqualTo(single.digest());
            world.entities()
                    .forEach(entity ->
                            assertThat(bulk.world().componentsOf(entity)).isEqualTo(world.componentsOf(entity)));
        }
    }

    @Test
    void aRefusedValueChangesNothing() {
        App app = new App();
        app.world().spawnBatch(5, new Health(1));
        Entity ghost = app.world().spawn(new TransientEntity());
        long before = app.digest();
        Query<Patient> patients = app.world().query(Patient.class);

        assertThatThrownBy(() -> app.world().insertAll(patients, new Frozen(), Everything.sample(1, ghost)))
                .hasMessageContaining("is transient");
        assertThatThrownBy(() -> app.world().insertAll(patients, new TransientEntity()))
                .hasMessageContaining("cannot become transient");
        assertThatThrownBy(() -> patients.forEach(patient -> app.world().removeAll(patients, Health.class)))
                .hasMessageContaining("inside forEach");
        assertThatThrownBy(() -> new App().world().removeAll(patients, Health.class))
                .hasMessageContaining("another world");
        assertThat(app.digest()).isEqualTo(before);
    }

    @Test
    void aViewOfAMovedTableExpires() {
        World world = new App().world();
        Query<Patient> patients = world.query(Patient.class);
        HealthMut health = patients.get(world.spawn(new Health(1))).health();
        world.insertAll(patients, new Frozen());
        assertThatThrownBy(health::points).hasMessageContaining("out of date");
    }

    private static App app(ReusePolicy policy, boolean hooked) {
        App app = new App()
                .threads(1)
                .reusePolicy(policy)
                .addSystems(Schedules.FIXED_UPDATE, BulkTestSystems.countAdded(), BulkTestSystems.countChanged());
        return hooked
                ? app.onRemove(
                                Frozen.class,
                                (world, entity, frozen) -> world.commands().despawn(entity))
                        .onAdd(
                                Name.class,
                                (world, entity, name) -> world.commands().remove(entity, Frozen.class))
                : app;
    }

    private static Object[] values(Random random) {
        int number = random.nextInt(1000);
        List<Object> all = new ArrayList<>(List.of(
                new Position(number, 1),
                new Health(number),
                new Frozen(),
                new Burning(number),
                new Name("n" + number)));
        Collections.shuffle(all, random);
        return all.subList(0, 1 + random.nextInt(3)).toArray();
    }

    @QueryData
    @Without(Frozen.class)
    interface Thawed {
        Position position();
    }

    @QueryData
    interface Alight {
        Burning burning();
    }
}
