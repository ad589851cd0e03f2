package dev.covey.examples.arena;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Res;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Scratch;
import dev.covey.ecs.Without;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid2;
import org.jspecify.annotations.Nullable;

/** What shots do to fighters and balls. */
final class Hits {
    private static final int DAMAGE = 20;
    private static final int REST_TICKS = 75;
    private static final float PUSH = 0.16f;
    private static final float SHOT_RADIUS = 0.15f;

    private Hits() {}

    @GameSystem
    static void locate(ResMut<Targets> targets, Query<Target> all) {
        Targets grid = targets.get();
        grid.rebuild(() -> all.forEach(each ->
                grid.add(each.entity(), each.position().x(), each.position().y())));
    }

    @GameSystem
    static void strike(
            Entity self,
            Shot shot,
            Position position,
            Velocity velocity,
            Res<Targets> targets,
            Query<Target> all,
            Scratch<Neighbors> scratch,
            Pitch pitch,
            FixedTime time,
            Commands commands) {
        Neighbors near = targets.get().within(position.x(), position.y(), Ball.RADIUS + SHOT_RADIUS, scratch.get());
        for (int i = 0; i < near.size(); i++) {
            Target target = all.get(near.entity(i));
            Fighter fighter = target.fighter();
            VitalsMut vitals = target.vitals();
            if (fighter == null || vitals == null) {
                VelocityMut ball = target.velocity();
                ball.x(ball.x() + velocity.x() * PUSH * shot.strength());
                ball.y(ball.y() + velocity.y() * PUSH * shot.strength());
            } else if (fighter.team() != shot.team()
                    && time.tick() >= vitals.restsUntil()
                    && Math.sqrt(near.distanceSquared(i)) <= Fighter.RADIUS + SHOT_RADIUS) {
                vitals.health(vitals.health() - DAMAGE * shot.strength());
                if (vitals.health() <= 0) {
                    vitals.set(new Vitals(Vitals.MAX_HEALTH, time.tick() + REST_TICKS));
                    commands.insert(target.entity(), pitch.home(fighter.slot()), new Velocity(0, 0));
                }
            } else {
                continue;
            }
            commands.despawn(self);
            return;
        }
    }

    /** Where the fighters and balls are in this tick. */
    static final class Targets extends SpatialGrid2 {
        Targets() {
            super(4);
        }
    }

    /** A fighter or a ball. */
    @QueryData
    @Without(Shot.class)
    interface Target {
        Entity entity();

        PositionRef position();

        VelocityMut velocity();

        @Nullable
        Fighter fighter();

        @Nullable
        VitalsMut vitals();
    }
}
