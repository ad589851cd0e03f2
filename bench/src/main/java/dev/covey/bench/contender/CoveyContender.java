package dev.covey.bench.contender;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import java.util.List;
import java.util.stream.IntStream;

public final class CoveyContender implements Contender {
    private static final List<Object> TAG_VALUES =
            List.of(new Tag0(), new Tag1(), new Tag2(), new Tag3(), new Tag4(), new Tag5());

    private final App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, CoveyContenderSystems.integrate());
    private final World world = app.world();
    private final Query<Placed> placed = world.query(Placed.class);
    private final Style style;

    // Encoded, as Artemis's are ints: an array of objects would add a cache miss that is the benchmark's own.
    private long[] handles = new long[0];

    public CoveyContender(Style style) {
        this.style = style;
    }

    @GameSystem
    static void integrate(CoveyContender_PositionMut position, Velocity velocity) {
        position.x(position.x() + velocity.x() * DELTA);
        position.y(position.y() + velocity.y() * DELTA);
        position.z(position.z() + velocity.z() * DELTA);
    }

    public App app() {
        return app;
    }

    public void spawnBatch(int count) {
        world.spawnBatch(count, new Position(0, 0, 0), new Velocity(1, 2, 3));
    }

    @Override
    public void spawn(int count) {
        handles = new long[count];
        for (int i = 0; i < count; i++) {
            handles[i] = spawnOne();
        }
    }

    @Override
    public void fragment() {
        for (int i = 0; i < handles.length; i++) {
            int number = i;
            world.insert(
                    Entity.fromBits(handles[i]),
                    IntStream.range(0, TAGS)
                            .filter(tag -> ((number >> tag) & 1) == 1)
                            .mapToObj(TAG_VALUES::get)
                            .toArray());
        }
    }

    @Override
    public void move() {
        app.tick();
    }

    @Override
    public void respawn(int[] numbers) {
        for (int number : numbers) {
            world.despawn(Entity.fromBits(handles[number]));
        }
        for (int number : numbers) {
            handles[number] = spawnOne();
        }
    }

    @Override
    public void addAndRemove(int[] numbers) {
        boolean sparse = style == Style.SPARSE;
        for (int number : numbers) {
            world.insert(Entity.fromBits(handles[number]), sparse ? new SparseHealth(100) : new Health(100));
        }
        for (int number : numbers) {
            world.remove(Entity.fromBits(handles[number]), sparse ? SparseHealth.class : Health.class);
        }
    }

    @Override
    public void addToAllAndRemove() {
        world.insertAll(placed, new Health(100));
        world.removeAll(placed, Health.class);
    }

    @Override
    public float sumX(int[] numbers) {
        return style == Style.QUERY ? sumXByQuery(numbers) : sumXByWorld(numbers);
    }

    @Override
    public void close() {
        app.close();
    }

    private float sumXByWorld(int[] numbers) {
        float sum = 0;
        for (int number : numbers) {
            sum += world.get(Entity.fromBits(handles[number]), Position.class).x();
        }
        return sum;
    }

    private float sumXByQuery(int[] numbers) {
        float sum = 0;
        for (int number : numbers) {
            sum += placed.get(Entity.fromBits(handles[number])).position().x();
        }
        return sum;
    }

    private long spawnOne() {
        return world.spawn(new Position(0, 0, 0), new Velocity(1, 2, 3)).toBits();
    }

    /** Which way to take, where the API has two. */
    public enum Style {
        PLAIN,
        /** Adds and removes a sparse component. */
        SPARSE,
        /** Looks entities up through a query, as a system has to. */
        QUERY
    }

    @Component
    public record Position(float x, float y, float z) {}

    @Component
    public record Velocity(float x, float y, float z) {}

    @QueryData
    public interface Placed {
        Position position();
    }

    @Component
    record Health(int points) {}

    @Component(sparse = true)
    record SparseHealth(int points) {}

    @Component
    record Tag0() {}

    @Component
    record Tag1() {}

    @Component
    record Tag2() {}

    @Component
    record Tag3() {}

    @Component
    record Tag4() {}

    @Component
    record Tag5() {}
}
