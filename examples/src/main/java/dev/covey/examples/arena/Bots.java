package dev.covey.examples.arena;

import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.Without;
import dev.covey.net.Owner;
import dev.covey.rng.RngComponent;

/** Plays the slots that no player holds. */
final class Bots {
    private Bots() {}

    @GameSystem
    @Without(Owner.class)
    static void think(
            Entity self,
            IntentMut intent,
            Fighter fighter,
            RngComponent whims,
            Query<Brain.Sight> sights,
            FixedTime time) {
        if (Brain.isDue(fighter, time.tick())) {
            intent.set(new Intent(Brain.decide(self, sights, whims)));
        }
    }
}
