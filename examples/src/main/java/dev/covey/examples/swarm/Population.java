package dev.covey.examples.swarm;

import dev.covey.ecs.Commands;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.rng.GlobalChaChaRng;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.Rng;
import dev.covey.rng.SecureRng;

final class Population {
    private Population() {}

    @GameSystem
    static void settle(
            Commands commands, Swarm.Habitat habitat, Swarm_CensusMut census, GlobalRng fast, GlobalChaChaRng secure) {
        commands.spawnBatch(habitat.capacity(), number -> newcomer(habitat, fast, secure));
        census.arrived(habitat.capacity());
    }

    @GameSystem
    static void count(Swarm_CensusMut census, MessageReader<Life.Born> births, MessageReader<Life.Died> deaths) {
        census.born(census.born() + births.count());
        census.died(census.died() + deaths.count());
        births.clear();
        deaths.clear();
    }

    /** A handful of creatures can die out by bad luck. A large swarm never comes near this. */
    @GameSystem
    static boolean isScarce(Swarm.Census census, Swarm.Habitat habitat) {
        return census.alive() <= habitat.capacity() / 4;
    }

    @GameSystem
    static void immigrate(
            Commands commands, Swarm.Habitat habitat, Swarm_CensusMut census, GlobalRng fast, GlobalChaChaRng secure) {
        commands.spawn(newcomer(habitat, fast, secure));
        census.arrived(census.arrived() + 1);
    }

    private static Creature newcomer(Swarm.Habitat habitat, Rng fast, SecureRng secure) {
        Position position = new Position(fast.floatBetween(0, habitat.side()), fast.floatBetween(0, habitat.side()));
        return Creature.at(
                position, new Genes(fast.floatBetween(2, 6)), fast.intBetween(200, Life.BREEDING_ENERGY), fast, secure);
    }
}
