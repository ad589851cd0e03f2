package dev.covey.ecs.transform;

import dev.covey.ecs.Component;
import dev.covey.ecs.Default;

/**
 * Where an entity is in the world, in 3D. The {@link TransformPlugin} writes it. It is a matrix, because a turned child of
 * a stretched parent is sheared, which a {@link Transform3} cannot say.
 *
 * @param x the position's x
 * @param y the position's y
 * @param z the position's z
 * @param xAxis where the entity's own x axis points, scale included
 * @param yAxis the same for its y axis
 * @param zAxis the same for its z axis
 */
@Component(mutable = false)
public record GlobalTransform3(float x, float y, float z, Vec3 xAxis, Vec3 yAxis, Vec3 zAxis) {
    /** The world's own coordinates. */
    @Default
    public static final GlobalTransform3 IDENTITY = new GlobalTransform3(0, 0, 0, Vec3.X, Vec3.Y, Vec3.Z);

    /** Returns the position. */
    public Vec3 position() {
        return new Vec3(x, y, z);
    }

    /** Returns the rotation of {@link #toTransform}. */
    public Quat rotation() {
        return toTransform().rotation();
    }

    /** Returns where a child with this transform is. */
    public GlobalTransform3 times(Transform3 child) {
        Vec3 position = toWorld(child.position());
        Quat rotation = child.rotation();
        return new GlobalTransform3(
                position.x(),
                position.y(),
                position.z(),
                directionToWorld(rotation.xAxis().times(child.scaleX())),
                directionToWorld(rotation.yAxis().times(child.scaleY())),
                directionToWorld(rotation.zAxis().times(child.scaleZ())));
    }

    /** Returns where one of the entity's own points is in the world. */
    public Vec3 toWorld(Vec3 point) {
        return directionToWorld(point).plus(position());
    }

    /** Returns where one of the entity's own directions points in the world, scale included. */
    public Vec3 directionToWorld(Vec3 direction) {
        return new Vec3(
                xAxis.x() * direction.x() + yAxis.x() * direction.y() + zAxis.x() * direction.z(),
                xAxis.y() * direction.x() + yAxis.y() * direction.y() + zAxis.y() * direction.z(),
                xAxis.z() * direction.x() + yAxis.z() * direction.y() + zAxis.z() * direction.z());
    }

    /** Returns a point of the world in the entity's own coordinates. With a scale of 0, that is its origin. */
    public Vec3 toLocal(Vec3 point) {
        return directionToLocal(point.minus(position()));
    }

    /** Returns the transform that keeps the entity in its place under another parent. Shear is lost. */
    public Transform3 relativeTo(GlobalTransform3 parent) {
        Vec3 position = parent.toLocal(position());
        Vec3 first = parent.directionToLocal(xAxis);
        Vec3 second = parent.directionToLocal(yAxis);
        Vec3 third = parent.directionToLocal(zAxis);
        Vec3 normal = first.cross(second).normalized();
        Quat rotation = normal.dot(normal) == 0
                ? Quat.IDENTITY
                : Quat.ofAxes(first.normalized(), normal.cross(first.normalized()), normal);
        float scaleZ = normal.dot(third) < 0 ? -third.length() : third.length();
        return new Transform3(
                position.x(), position.y(), position.z(), rotation, first.length(), second.length(), scaleZ);
    }

    /** Returns the position, rotation and scale. Shear is lost, and a mirror image has a negative scale along z. */
    public Transform3 toTransform() {
        return relativeTo(IDENTITY);
    }

    /** Writes the 4 by 4 matrix, column by column as OpenGL takes it, to the start of an array, and returns the array. */
    public float[] toMatrix(float[] matrix) {
        putColumn(matrix, 0, xAxis, 0);
        putColumn(matrix, 4, yAxis, 0);
        putColumn(matrix, 8, zAxis, 0);
        putColumn(matrix, 12, position(), 1);
        return matrix;
    }

    private Vec3 directionToLocal(Vec3 direction) {
        float volume = xAxis.dot(yAxis.cross(zAxis));
        if (volume == 0) {
            return new Vec3(0, 0, 0);
        }
        return new Vec3(
                direction.dot(yAxis.cross(zAxis)) / volume,
                direction.dot(zAxis.cross(xAxis)) / volume,
                direction.dot(xAxis.cross(yAxis)) / volume);
    }

    private static void putColumn(float[] matrix, int at, Vec3 column, float last) {
        matrix[at] = column.x();
        matrix[at + 1] = column.y();
        matrix[at + 2] = column.z();
        matrix[at + 3] = last;
    }
}
