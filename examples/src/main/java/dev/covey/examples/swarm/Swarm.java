package dev.covey.examples.swarm;

import dev.covey.ecs.App;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.rng.RngPlugin;

/** Sets up the swarm. Grass grows at a rate that feeds about as many creatures as it starts with. */
public final class Swarm {
    public static final int MAX_CREATURES = 10_000_000;

    private static final int CREATURES_PER_TILE = 4;

    private Swarm() {}

    public static App create(long seed, int creatures) {
        int side = (int) Math.ceil(Math.sqrt((double) creatures / CREATURES_PER_TILE));
        return new App()
                .addPlugins(RngPlugin.seeded(seed))
                .insertResource(new Habitat(side, creatures))
                .insertResource(new TileGrid(side, side))
                .insertResource(new Census(0, 0, 0))
                .addSystems(Schedules.STARTUP, PopulationSystems.settle())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        MeadowSystems.rain(),
                        MovementSystems.wander(),
                        MovementSystems.walk(),
                        MeadowSystems.graze(),
                        LifeSystems.age(),
                        LifeSystems.breed(),
                        PopulationSystems.count(),
                        PopulationSystems.immigrate().runIf(PopulationSystems.isScarce()));
    }

    /** The size of the square meadow, which wraps around, and the population that it is made for. */
    @Resource(mutable = false)
    public record Habitat(int side, int capacity) {
        public Habitat {
            if (side < 1 || capacity < 1 || capacity > MAX_CREATURES) {
                throw new IllegalArgumentException("side=" + side + " capacity=" + capacity + " is no habitat");
            }
        }
    }

    /** Totals since the start. */
    @Resource
    public record Census(long arrived, long born, long died) {
        public long alive() {
            return arrived + born - died;
        }
    }
}
