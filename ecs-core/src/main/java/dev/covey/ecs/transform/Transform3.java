package dev.covey.ecs.transform;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.Requires;

/**
 * Where an entity is in 3D: scaled, then turned, then moved. It is relative to the {@linkplain ChildOf parent} if that has a
 * {@link GlobalTransform3}, and otherwise to the world.
 *
 * @param x the position's x
 * @param y the position's y
 * @param z the position's z
 * @param rotation how it is turned
 * @param scaleX the scale along the entity's own x axis
 * @param scaleY the scale along its own y axis
 * @param scaleZ the scale along its own z axis
 */
@Component
@Requires(GlobalTransform3.class)
public record Transform3(float x, float y, float z, Quat rotation, float scaleX, float scaleY, float scaleZ) {
    /** Changes nothing. */
    @Default
    public static final Transform3 IDENTITY = at(0, 0, 0);

    /** Returns a transform that only moves. */
    public static Transform3 at(float x, float y, float z) {
        return new Transform3(x, y, z, Quat.IDENTITY, 1, 1, 1);
    }

    /** Returns the position. */
    public Vec3 position() {
        return new Vec3(x, y, z);
    }

    /** Returns this at another position. */
    public Transform3 withPosition(Vec3 position) {
        return new Transform3(position.x(), position.y(), position.z(), rotation, scaleX, scaleY, scaleZ);
    }

    /** Returns this with another rotation. */
    public Transform3 withRotation(Quat turned) {
        return new Transform3(x, y, z, turned, scaleX, scaleY, scaleZ);
    }

    /** Returns this with another scale. */
    public Transform3 withScale(float alongX, float alongY, float alongZ) {
        return new Transform3(x, y, z, rotation, alongX, alongY, alongZ);
    }

    /** Returns this with its -z axis turned to a point, as a camera's is. Both are in the parent's coordinates. */
    public Transform3 lookingAt(Vec3 point, Vec3 up) {
        return withRotation(Quat.lookingAlong(point.minus(position()), up));
    }

    /** Returns a transform on the way to another: this at 0, and that at 1. It turns the short way round. */
    public Transform3 lerp(Transform3 other, float fraction) {
        return new Transform3(
                x + (other.x - x) * fraction,
                y + (other.y - y) * fraction,
                z + (other.z - z) * fraction,
                rotation.lerp(other.rotation, fraction),
                scaleX + (other.scaleX - scaleX) * fraction,
                scaleY + (other.scaleY - scaleY) * fraction,
                scaleZ + (other.scaleZ - scaleZ) * fraction);
    }
}
