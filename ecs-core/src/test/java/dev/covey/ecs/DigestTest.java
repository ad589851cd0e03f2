package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Buttons;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Likes;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Patient;
import dev.covey.ecs.fixture.Ping;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.Score;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.slot.ReusePolicy;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DigestTest {
    @Property(tries = 200)
    void aFlippedBitTwoFlippedSignsOrTwoSwappedValuesChangeIt(
            @ForAll @IntRange(max = 2999) int one,
            @ForAll @IntRange(max = 2999) int other,
            @ForAll @IntRange(max = 31) int bit) {
        Assume.that(one != other);
        App app = new App();
        List<Entity> all = app.world().spawnBatch(3000, number -> new Position(2.5f + number, 0));
        Snapshot original = app.snapshot();
        List<Long> digests = new ArrayList<>(List.of(app.digest()));
        float x = 2.5f + one;
        float y = 2.5f + other;
        for (float[] pair :
                new float[][] {{Float.intBitsToFloat(Float.floatToIntBits(x) ^ (1 << bit)), y}, {-x, -y}, {y, x}}) {
            app.restore(original);
            app.world().insert(all.get(one), new Position(pair[0], 0));
            app.world().insert(all.get(other), new Position(pair[1], 0));
            digests.add(app.digest());
        }
        assertThat(digests).doesNotHaveDuplicates();
        assertThat(Long.bitCount(digests.get(0) ^ digests.get(1))).isBetween(8, 56);
    }

    @Test
    void everyNanIsAlikeAndTheTwoZerosAreNot() {
        assertThat(digestOf(Float.intBitsToFloat(0xFFC12345), Double.longBitsToDouble(-1)))
                .isEqualTo(digestOf(Float.NaN, Double.NaN));
        assertThat(List.of(
                        digestOf(0f, 0),
                        digestOf(-0f, 0),
                        digestOf(0f, -0d),
                        digestOf(Float.POSITIVE_INFINITY, 0),
                        digestOf(Float.NaN, 0)))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPartOfTheStateCounts() {
        App app = new App()
                .addSystems(
                        Schedules.FIXED_UPDATE, InputTestSystems.pings().runIf(Conditions.resourceExists(Log.class)));
        World world = app.world();
        List<Entity> all = world.spawnBatch(5);
        all.subList(1, 3).forEach(child -> world.insert(child, new ChildOf(all.get(0))));
        app.startup();
        Snapshot original = app.snapshot();
        List<Runnable> changes = List.of(
                () -> {},
                app::tick,
                () -> world.despawn(world.spawn()),
                () -> world.reorder(all.get(2), ChildOf.class, 0),
                () -> app.reusePolicy(ReusePolicy.FIFO),
                () -> world.insertResource(new Score(0)),
                () -> world.insert(all.get(0), new Burning(0)),
                () -> world.insert(all.get(0), new Frozen()),
                () -> app.tickRate(30),
                () -> List.of(3, 4).forEach(i -> world.despawn(all.get(i))),
                () -> List.of(4, 3).forEach(i -> world.despawn(all.get(i))),
                () -> app.tick(new TickInput(List.of(new Ping(1)), List.of(), false)),
                () -> app.tick(
                        new TickInput(List.of(), List.of(new TickInput.PlayerInput(0, new Buttons(1, false))), false)));
        assertThat(changes.stream().map(change -> {
                    app.restore(original);
                    change.run();
                    return app.digest();
                }))
                .doesNotHaveDuplicates();
    }

    @Test
    void typesThatAreKnownButNotUsedDoNotCount() {
        App app = new App();
        long before = app.digest();
        app.world().query(Patient.class);
        app.world().findResource(Score.class);
        app.world().relations(Likes.class);
        app.world().has(Entity.NONE, Burning.class);
        assertThat(app.digest()).isEqualTo(before);
    }

    @Test
    void aConstructorThatReordersASetOrMapChangesNeitherDigestNorSave() {
        Set<Object> outcomes = new HashSet<>();
        for (int launch = 0; launch < 5; launch++) {
            App app = new App();
            app.world().spawn(new Bag(List.of(new Shuffled(Set.of(1, 2, 3, 4, 5, 6), Map.of(1, 1, 2, 2, 3, 3, 4, 4)))));
            outcomes.add(outcomeOf(app));
        }
        assertThat(outcomes).hasSize(1);
    }

    private static List<Object> digestOf(float single, double precise) {
        App app = new App();
        app.world().spawnBatch(100, new Numbers(single, precise, List.of(single)));
        return outcomeOf(app);
    }

    private static List<Object> outcomeOf(App app) {
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        return List.of(app.digest(), HexFormat.of().formatHex(save.toByteArray()));
    }

    @Component
    record Bag(List<Shuffled> items) {}

    /** Does in one JVM what Set.copyOf and Map.copyOf do from launch to launch. */
    @SuppressWarnings("covey:determinism")
    record Shuffled(Set<Integer> set, Map<Integer, Integer> map) {
        Shuffled {
            List<Integer> order = new ArrayList<>(set);
            Collections.shuffle(order);
            set = new LinkedHashSet<>(order);
            map = order.stream()
                    .filter(map::containsKey)
                    .collect(Collectors.toMap(key -> key, map::get, Integer::sum, LinkedHashMap::new));
        }
    }

    @Component
    record Numbers(float single, double precise, List<Float> listed) {}
}
