package dev.covey.bench;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import java.util.Arrays;

/** In each tick the next 300 entities are read and replaced through the world, and three systems see the changes. */
final class Neighbours {
    static final int CHANGES = 300;

    private final App app = new App()
            .threads(1)
            .insertResource(new Seen(0, 0, 0))
            .addSystems(
                    Schedules.FIXED_UPDATE,
                    NeighboursSystems.count(),
                    NeighboursSystems.total(),
                    NeighboursSystems.highest());
    private final World world = app.world();
    private final Entity[] entities;
    private int next;

    Neighbours(int count) {
        entities = new Entity[count];
        Arrays.setAll(entities, number -> world.spawn(new Level(0)));
        app.tick();
    }

    void tick() {
        for (int i = 0; i < CHANGES; i++) {
            Entity entity = entities[next];
            world.insert(entity, new Level(world.get(entity, Level.class).value() + 1));
            next = next + 1 == entities.length ? 0 : next + 1;
        }
        app.tick();
    }

    Seen seen() {
        return world.resource(Seen.class);
    }

    @GameSystem
    @Changed(Level.class)
    static void count(Neighbours_LevelRef level, Neighbours_SeenMut seen) {
        seen.count(seen.count() + Integer.signum(level.value()));
    }

    @GameSystem
    @Changed(Level.class)
    static void total(Neighbours_LevelRef level, Neighbours_SeenMut seen) {
        seen.total(seen.total() + level.value());
    }

    @GameSystem
    @Changed(Level.class)
    static void highest(Neighbours_LevelRef level, Neighbours_SeenMut seen) {
        seen.highest(Math.max(seen.highest(), level.value()));
    }

    @Component
    record Level(int value) {}

    @Resource
    record Seen(long count, long total, int highest) {}
}
