package dev.covey.examples.boids;

import dev.covey.ecs.App;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.grid.SpatialGrid2;
import dev.covey.rng.RngPlugin;

/** Sets up the flock. */
public final class Boids {
    public static final int TICKS_PER_SECOND = 30;
    public static final int TICKS_PER_SORT = 30;

    private Boids() {}

    // snippet: boids
    public static App create(long seed, int birds) {
        return new App()
                .tickRate(TICKS_PER_SECOND)
                .addPlugins(RngPlugin.seeded(seed))
                .insertResource(Sky.of(birds))
                .insertResource(new SpatialGrid2(Steering.SIGHT))
                .addSystems(Schedules.STARTUP, FlockSystems.hatch())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        FlockSystems.gather().runIf(Conditions.everyTicks(TICKS_PER_SORT)),
                        FlockSystems.index(),
                        FlockSystems.hunt(),
                        FlockSystems.flock(),
                        FlockSystems.fly());
    }
    // snippet: end
}
