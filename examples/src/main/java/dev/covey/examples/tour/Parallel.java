package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Res;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Scratch;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid2;

final class Parallel {
    private Parallel() {}

    // snippet: start
    @Component
    record Position(float x, float y) {}

    @Component
    record Crowding(int neighbors) {}

    @QueryData
    interface Bird {
        Entity entity();

        Position position();

        Crowding crowding();
    }

    @GameSystem
    static void index(ResMut<SpatialGrid2> resource, Query<Bird> birds) {
        SpatialGrid2 grid = resource.get();
        grid.rebuild(() -> birds.forEach(bird ->
                grid.add(bird.entity(), bird.position().x(), bird.position().y())));
    }

    // Only reads the grid, so it is split across threads.
    @GameSystem
    static void look(Position at, Parallel_CrowdingMut crowding, Res<SpatialGrid2> grid, Scratch<Neighbors> found) {
        crowding.neighbors(grid.get().within(at.x(), at.y(), 1, found.get()).size() - 1);
    }

    static void run() {
        try (App app = new App()
                .insertResource(new SpatialGrid2(1))
                .addSystems(Schedules.FIXED_UPDATE, ParallelSystems.index(), ParallelSystems.look())) {
            app.world().spawnBatch(10_000, i ->
                    new Object[] {new Position(i % 100, Math.floorDiv(i, 100)), new Crowding(0)});
            app.tick();
            System.out.println(
                    app.world().query(Bird.class).sum(bird -> bird.crowding().neighbors()) / 10_000);
        }
    }
    // snippet: end
}
