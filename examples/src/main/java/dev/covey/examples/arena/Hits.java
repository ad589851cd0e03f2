package dev.covey.examples.arena;

import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Res;
import dev.covey.ecs.ResMut;
import dev.covey.ecs.Scratch;
import dev.covey.ecs.Without;
import dev.covey.ecs.grid.Neighbors;
import dev.covey.ecs.grid.SpatialGrid2;
import dev.covey.net.LagHistory;
import dev.covey.net.Owner;
import dev.covey.net.ViewDelay;
import org.jspecify.annotations.Nullable;

/** What shots do to fighters and balls. */
final class Hits {
    /** How far back a player's shots are judged by what that player saw: a quarter of a second. */
    static final int COMPENSATED_TICKS = 15;

    // No fighter gets further in that time, and hardly a ball.
    private static final float MAX_DRIFT = 3.5f;
    private static final int DAMAGE = 20;
    private static final int REST_TICKS = 75;
    private static final float PUSH = 0.16f;
    private static final float SHOT_RADIUS = 0.15f;
    private static final ViewDelay NO_DELAY = new ViewDelay(0);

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
            @Nullable Owner shooter,
            Inputs<ViewDelay> delays,
            Res<LagHistory> history,
            Res<Targets> targets,
            Query<Target> all,
            Scratch<Neighbors> scratch,
            Pitch pitch,
            FixedTime time,
            Commands commands) {
        // snippet: compensated
        ViewDelay delay = shooter == null ? NO_DELAY : delays.of(shooter.client());
        float reach = Ball.RADIUS + SHOT_RADIUS + (delay.ticks() > 0 ? MAX_DRIFT : 0);
        Neighbors near = targets.get().within(position.x(), position.y(), reach, scratch.get());
        for (int i = 0; i < near.size(); i++) {
            Target target = all.get(near.entity(i));
            if (!target.isOpenTo(shot.team(), time.tick())) {
                continue;
            }
            Position now = target.position().get();
            Position seen = delay.ticks() > 0
                    ? history.get().find(delay, target.entity(), Position.class).orElse(now)
                    : now;
            if (distance(seen, position) <= target.radius() + SHOT_RADIUS) {
                hit(target, shot, velocity, pitch, time, commands);
                commands.despawn(self);
                return;
            }
        }
        // snippet: end
    }

    private static double distance(Position one, Position other) {
        float x = one.x() - other.x();
        float y = one.y() - other.y();
        return Math.sqrt(x * x + y * y);
    }

    private static void hit(
            Target target, Shot shot, Velocity velocity, Pitch pitch, FixedTime time, Commands commands) {
        Fighter fighter = target.fighter();
        VitalsMut vitals = target.vitals();
        if (fighter == null || vitals == null) {
            VelocityMut ball = target.velocity();
            ball.x(ball.x() + velocity.x() * PUSH * shot.strength());
            ball.y(ball.y() + velocity.y() * PUSH * shot.strength());
        } else {
            vitals.health(vitals.health() - DAMAGE * shot.strength());
            if (vitals.health() <= 0) {
                vitals.set(new Vitals(Vitals.MAX_HEALTH, time.tick() + REST_TICKS));
                commands.insert(target.entity(), pitch.home(fighter.slot()), new Velocity(0, 0));
            }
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

        /** Returns whether a team's shots can hit it: a ball always, and an enemy unless it rests. */
        default boolean isOpenTo(Team team, long tick) {
            Fighter fighter = fighter();
            VitalsMut vitals = vitals();
            return fighter == null || vitals == null || (fighter.team() != team && tick >= vitals.restsUntil());
        }

        default float radius() {
            return fighter() == null ? Ball.RADIUS : Fighter.RADIUS;
        }
    }
}
