package dev.covey.ecs.transform;

import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.math.PortableMath;

/**
 * Where an entity is in the world, in 2D. The {@link TransformPlugin} writes it. It is a matrix, because a turned child of
 * a stretched parent is sheared, which a {@link Transform2} cannot say.
 *
 * @param x the position's x
 * @param y the position's y
 * @param xAxis where the entity's own x axis points, scale included
 * @param yAxis the same for its y axis
 */
@Component(mutable = false)
public record GlobalTransform2(float x, float y, Vec2 xAxis, Vec2 yAxis) {
    /** The world's own coordinates. */
    @Default
    public static final GlobalTransform2 IDENTITY = new GlobalTransform2(0, 0, new Vec2(1, 0), new Vec2(0, 1));

    /** Returns the position. */
    public Vec2 position() {
        return new Vec2(x, y);
    }

    /** Returns the angle of the entity's x axis, from -π to π. */
    public float rotation() {
        return xAxis.angle();
    }

    /** Returns where a child with this transform is. */
    public GlobalTransform2 times(Transform2 child) {
        float angle = child.rotation();
        float sin = angle == 0 ? 0 : (float) PortableMath.sin((double) angle);
        float cos = angle == 0 ? 1 : (float) PortableMath.cos((double) angle);
        Vec2 position = toWorld(child.position());
        return new GlobalTransform2(
                position.x(),
                position.y(),
                directionToWorld(new Vec2(cos, sin).times(child.scaleX())),
                directionToWorld(new Vec2(-sin, cos).times(child.scaleY())));
    }

    /** Returns where one of the entity's own points is in the world. */
    public Vec2 toWorld(Vec2 point) {
        return directionToWorld(point).plus(position());
    }

    /** Returns where one of the entity's own directions points in the world, scale included. */
    public Vec2 directionToWorld(Vec2 direction) {
        return xAxis.times(direction.x()).plus(yAxis.times(direction.y()));
    }

    /** Returns a point of the world in the entity's own coordinates. With a scale of 0, that is its origin. */
    public Vec2 toLocal(Vec2 point) {
        return directionToLocal(point.minus(position()));
    }

    /** Returns the transform that keeps the entity in its place under another parent. Shear is lost. */
    public Transform2 relativeTo(GlobalTransform2 parent) {
        Vec2 position = parent.toLocal(position());
        Vec2 across = parent.directionToLocal(xAxis);
        Vec2 along = parent.directionToLocal(yAxis);
        float scaleY = across.cross(along) < 0 ? -along.length() : along.length();
        return new Transform2(position.x(), position.y(), across.angle(), across.length(), scaleY);
    }

    /** Returns the position, rotation and scale. Shear is lost, and a mirror image has a negative scale along y. */
    public Transform2 toTransform() {
        return relativeTo(IDENTITY);
    }

    /** Writes the 3 by 3 matrix, column by column, to the start of an array, and returns the array. */
    public float[] toMatrix(float[] matrix) {
        float[] columns = {xAxis.x(), xAxis.y(), 0, yAxis.x(), yAxis.y(), 0, x, y, 1};
        System.arraycopy(columns, 0, matrix, 0, columns.length);
        return matrix;
    }

    private Vec2 directionToLocal(Vec2 direction) {
        float area = xAxis.cross(yAxis);
        return area == 0 ? new Vec2(0, 0) : new Vec2(direction.cross(yAxis) / area, xAxis.cross(direction) / area);
    }
}
