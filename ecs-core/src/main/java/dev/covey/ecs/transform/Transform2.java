package dev.covey.ecs.transform;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.Requires;
import dev.covey.ecs.internal.transform.Plane;

/**
 * Where an entity is in 2D: scaled, then turned, then moved. It is relative to the {@linkplain ChildOf parent} if that has a
 * {@link GlobalTransform2}, and otherwise to the world.
 *
 * @param x the position's x
 * @param y the position's y
 * @param rotation in radians, from the x axis towards the y axis
 * @param scaleX the scale along the entity's own x axis
 * @param scaleY the scale along its own y axis
 */
@Component
@Requires(GlobalTransform2.class)
public record Transform2(float x, float y, float rotation, float scaleX, float scaleY) {
    /** Changes nothing. */
    @Default
    public static final Transform2 IDENTITY = at(0, 0);

    /** Returns a transform that only moves. */
    public static Transform2 at(float x, float y) {
        return new Transform2(x, y, 0, 1, 1);
    }

    /** Returns the position. */
    public Vec2 position() {
        return new Vec2(x, y);
    }

    /** Returns this at another position. */
    public Transform2 withPosition(Vec2 position) {
        return new Transform2(position.x(), position.y(), rotation, scaleX, scaleY);
    }

    /** Returns this with another rotation. */
    public Transform2 withRotation(float angle) {
        return new Transform2(x, y, angle, scaleX, scaleY);
    }

    /** Returns this with another scale. */
    public Transform2 withScale(float alongX, float alongY) {
        return new Transform2(x, y, rotation, alongX, alongY);
    }

    /** Returns this with its x axis turned to a point, which is in the parent's coordinates. */
    public Transform2 lookingAt(Vec2 point) {
        return withRotation(point.minus(position()).angle());
    }

    /** Returns a transform on the way to another: this at 0, and that at 1. It turns the short way round. */
    public Transform2 lerp(Transform2 other, float fraction) {
        return new Transform2(
                x + (other.x - x) * fraction,
                y + (other.y - y) * fraction,
                rotation + Plane.turn(rotation, other.rotation) * fraction,
                scaleX + (other.scaleX - scaleX) * fraction,
                scaleY + (other.scaleY - scaleY) * fraction);
    }
}
