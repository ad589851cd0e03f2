package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Everything;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.Sprite;
import dev.covey.ecs.slot.ReusePolicy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Applies random operations to a world and to a naive map, and compares them after each. */
class WorldModelTest {
    private static final List<Class<?>> TYPES = List.of(
            Position.class, Health.class, Frozen.class, Burning.class, Name.class, Everything.class, Sprite.class);

    @Property(tries = 150)
    void aWorldBehavesLikeAMapOfMaps(@ForAll long seed, @ForAll ReusePolicy policy) {
        Random random = new Random(seed);
        World world = new App().reusePolicy(policy).world();
        Query<Patient> patients = world.query(Patient.class);
        Map<Entity, Map<Class<?>, Object>> model = new HashMap<>();
        List<Entity> handles = new ArrayList<>(List.of(Entity.NONE));
        for (int step = 0; step < 200; step++) {
            Entity entity = handles.get(random.nextInt(handles.size()));
            Map<Class<?>, Object> values = values(random);
            Class<?> type = TYPES.get(random.nextInt(TYPES.size()));
            switch (random.nextInt(7)) {
                case 0, 1 -> {
                    for (Entity spawned : random.nextInt(4) == 0
                            ? world.spawnBatch(3, values.values().toArray())
                            : List.of(world.spawn(values.values().toArray()))) {
                        assertThat(handles).doesNotContain(spawned);
                        handles.add(spawned);
                        model.put(spawned, new HashMap<>(values));
                    }
                }
                case 2, 3 -> {
                    Throwable thrown = catchThrowable(
                            () -> world.insert(entity, values.values().toArray()));
                    assertThat(thrown instanceof DeadEntityException).isEqualTo(!model.containsKey(entity));
                    model.getOrDefault(entity, new HashMap<>()).putAll(values);
                }
                case 4 ->
                    assertThat(world.remove(entity, type))
                            .isEqualTo(model.containsKey(entity)
                                    && model.get(entity).remove(type) != null);
                case 5 -> assertThat(world.despawn(entity)).isEqualTo(model.remove(entity) != null);
                default -> {
                    patients.forEach(
                            patient -> patient.health().points(patient.health().points() + 1));
                    model.values()
                            .forEach(each -> each.computeIfPresent(
                                    Health.class, (key, old) -> new Health(((Health) old).points() + 1)));
                }
            }
            assertThat(world.entityCount()).isEqualTo(model.size());
            assertSame(world, model, step % 20 == 19 ? handles : List.of(entity));
        }
        assertThat(patients.entities())
                .containsExactlyInAnyOrderElementsOf(model.keySet().stream()
                        .filter(entity -> model.get(entity).containsKey(Health.class))
                        .toList());
    }

    private static void assertSame(World world, Map<Entity, Map<Class<?>, Object>> model, List<Entity> handles) {
        for (Entity entity : handles) {
            assertThat(world.isAlive(entity)).isEqualTo(model.containsKey(entity));
            for (Class<?> type : TYPES) {
                Object expected = model.getOrDefault(entity, Map.of()).get(type);
                assertThat(world.has(entity, type)).isEqualTo(expected != null);
                assertThat((Object) world.find(entity, type).orElse(null)).isEqualTo(expected);
            }
        }
    }

    private static Map<Class<?>, Object> values(Random random) {
        int number = random.nextInt(1000);
        List<Object> all = new ArrayList<>(List.of(
                new Position(number, 1),
                new Health(number),
                new Frozen(),
                new Burning(number),
                new Name("n" + number),
                Everything.sample(number, Entity.NONE),
                new Sprite()));
        Collections.shuffle(all, random);
        Map<Class<?>, Object> values = new LinkedHashMap<>();
        all.subList(0, random.nextInt(4)).forEach(value -> values.put(value.getClass(), value));
        return values;
    }
}
