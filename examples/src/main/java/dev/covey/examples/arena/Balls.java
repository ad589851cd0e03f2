package dev.covey.examples.arena;

import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Res;
import dev.covey.ecs.Scratch;
import dev.covey.ecs.With;
import dev.covey.ecs.grid.Neighbors;

/** How balls roll, and bounce off fighters and walls. */
final class Balls {
    private static final float FRICTION = 0.982f;
    private static final float SLOWEST = 0.05f;
    private static final float BUMP = 0.9f;

    private Balls() {}

    @GameSystem
    @With(Ball.class)
    static void bump(
            Entity self,
            VelocityMut velocity,
            Position position,
            Res<Hits.Targets> targets,
            Scratch<Neighbors> scratch) {
        Neighbors near = targets.get().within(position.x(), position.y(), Ball.RADIUS + Fighter.RADIUS, scratch.get());
        for (int i = 0; i < near.size(); i++) {
            if (!near.entity(i).equals(self) && near.distanceSquared(i) > 0) {
                float scale = BUMP / (float) Math.sqrt(near.distanceSquared(i));
                velocity.x(velocity.x() + (position.x() - near.x(i)) * scale);
                velocity.y(velocity.y() + (position.y() - near.y(i)) * scale);
            }
        }
    }

    @GameSystem
    @With(Ball.class)
    static void roll(PositionMut position, VelocityMut velocity, Pitch pitch, FixedTime time) {
        float y = position.y() + velocity.y() * time.deltaSeconds();
        position.x(Pitch.within(position.x() + velocity.x() * time.deltaSeconds(), Ball.RADIUS, Pitch.WIDTH));
        position.y(Pitch.within(y, Ball.RADIUS, pitch.height()));
        velocity.x(slowed(velocity.x()));
        velocity.y(slowed(position.y() == y ? velocity.y() : -velocity.y()));
    }

    private static float slowed(float speed) {
        return Math.abs(speed) < SLOWEST ? 0 : speed * FRICTION;
    }
}
