package dev.covey.examples.arena;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Without;
import dev.covey.rng.Rng;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays the game from what any client can see, so it serves the server's bots and headless clients alike. */
public final class Brain {
    private static final int THINK_TICKS = 8;
    private static final float RANGE = Shooting.SHOT_SPEED * Shooting.SHOT_TICKS / Arena.TICK_RATE;
    private static final float DUEL_DISTANCE = 7;
    private static final float DETOUR_DISTANCE = 5;
    private static final float NEAR_ENOUGH = 0.6f;
    private static final float AIM_ERROR = 0.14f;

    private Brain() {}

    /** Returns whether a fighter decides anew in this tick. They take turns, which spreads the work. */
    public static boolean isDue(Fighter fighter, long tick) {
        return (tick + fighter.slot()) % THINK_TICKS == 0;
    }

    /** Gets behind the nearest ball and shoots it forward, unless an enemy or a pickup is close. */
    public static Controls decide(Entity self, Query<Sight> sights, Rng whims) {
        Sight me = sights.get(self);
        Fighter fighter = Objects.requireNonNull(me.fighter());
        Position at = me.position().get();
        Nearest ball = new Nearest(at);
        Nearest enemy = new Nearest(at);
        Nearest gift = new Nearest(at);
        sights.forEach(sight -> {
            Fighter other = sight.fighter();
            if (other == null) {
                (sight.ball() != null ? ball : gift).consider(sight.position());
            } else if (other.team() != fighter.team()) {
                enemy.consider(sight.position());
            }
        });

        // Each slot has a post of its own behind the ball, so that a team spreads out.
        int rank = fighter.slot() / 2;
        int forward = fighter.team().forward();
        boolean detour = gift.isWithin(DETOUR_DISTANCE);
        float goX = (detour ? gift.dx : ball.dx - forward * (3 + rank % 3 * 2.5f)) + whims.nextSignedFloat();
        float goY = (detour ? gift.dy : ball.dy + (rank % 4 - 1.5f) * 2.5f) + 2 * whims.nextSignedFloat();

        boolean behindBall = ball.dx * forward > 0 && ball.isWithin(RANGE);
        Nearest target = behindBall && !(enemy.isWithin(DUEL_DISTANCE) && whims.chance(0.7)) ? ball : enemy;
        float error = AIM_ERROR * whims.nextSignedFloat();
        return Controls.of(
                step(goX),
                step(goY),
                target.dx - target.dy * error,
                target.dy + target.dx * error,
                target.isWithin(RANGE),
                Math.abs(goX) > DETOUR_DISTANCE && whims.chance(0.2));
    }

    private static int step(float distance) {
        return Math.abs(distance) < NEAR_ENOUGH ? 0 : (int) Math.signum(distance);
    }

    /** A fighter, a ball or a pickup. */
    @QueryData
    @Without(Shot.class)
    public interface Sight {
        PositionRef position();

        @Nullable
        Fighter fighter();

        @Nullable
        Ball ball();
    }

    /** The way to the nearest of some places, which is no way at all until one has been considered. */
    private static final class Nearest {
        private final Position from;
        private float squared = Float.MAX_VALUE;
        float dx;
        float dy;

        Nearest(Position from) {
            this.from = from;
        }

        void consider(PositionRef place) {
            float x = place.x() - from.x();
            float y = place.y() - from.y();
            if (x * x + y * y < squared) {
                squared = x * x + y * y;
                dx = x;
                dy = y;
            }
        }

        boolean isWithin(float distance) {
            return squared <= distance * distance;
        }
    }
}
