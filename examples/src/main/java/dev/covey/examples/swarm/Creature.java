package dev.covey.examples.swarm;

import dev.covey.ecs.Bundle;
import dev.covey.rng.ChaChaRngComponent;
import dev.covey.rng.Rng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.SecureRng;

/** Wandering is drawn from the fast generator, and inheritance from the secure one. */
@Bundle
record Creature(
        Position position,
        Heading heading,
        Vitals vitals,
        Genes genes,
        RngComponent whims,
        ChaChaRngComponent germline) {
    static Creature at(Position position, Genes genes, int energy, Rng fast, SecureRng secure) {
        return new Creature(
                position,
                new Heading(0, 0),
                new Vitals(energy, fast.intBetween(100, 900)),
                genes,
                RngComponent.from(fast),
                ChaChaRngComponent.from(secure));
    }
}
