package dev.covey.examples.arena;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Res;
import dev.covey.ecs.Scratch;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.rng.GlobalRng;

/** How gifts appear and are taken. */
final class Pickups {
    static final int DROP_TICKS = 100;

    private static final int MOST_PER_LANE = 3;
    private static final int RAPID_TICKS = 240;
    private static final float MARGIN = 3;

    private Pickups() {}

    @GameSystem
    static void drop(Query<Lying> lying, Pitch pitch, GlobalRng rng, Commands commands) {
        int missing = MOST_PER_LANE * pitch.lanes() - lying.count();
        for (int i = 0; i < Math.min(missing, pitch.lanes()); i++) {
            commands.spawn(
                    new Pickup(rng.nextBoolean() ? Pickup.Gift.HEALTH : Pickup.Gift.RAPID_FIRE),
                    new Position(
                            rng.floatBetween(MARGIN, Pitch.WIDTH - MARGIN),
                            rng.floatBetween(MARGIN, pitch.height() - MARGIN)));
        }
    }

    @GameSystem
    static void collect(
            Entity self,
            Pickup pickup,
            Position position,
            Res<Hits.Targets> targets,
            Query<Taker> takers,
            Scratch<Neighbors> scratch,
            FixedTime time,
            Commands commands) {
        Entity nearest = targets.get()
                .within(position.x(), position.y(), Pickup.RADIUS + Fighter.RADIUS, scratch.get())
                .nearest(self);
        Taker taker = takers.getOrNull(nearest);
        if (taker != null) {
            switch (pickup.gift()) {
                case HEALTH -> taker.vitals().health(Vitals.MAX_HEALTH);
                case RAPID_FIRE -> taker.gear().rapidUntil(time.tick() + RAPID_TICKS);
            }
            commands.despawn(self);
        }
    }

    @QueryData
    interface Lying {
        Pickup pickup();
    }

    @QueryData
    interface Taker {
        VitalsMut vitals();

        GearMut gear();
    }
}
