package dev.covey.ecs.transform;

/**
 * A point or a direction in 3D.
 *
 * @param x along the first axis
 * @param y along the second axis
 * @param z along the third axis
 */
public record Vec3(float x, float y, float z) {
    /** The x axis. */
    public static final Vec3 X = new Vec3(1, 0, 0);

    /** The y axis. */
    public static final Vec3 Y = new Vec3(0, 1, 0);

    /** The z axis. */
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** Returns the sum. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** Returns the difference. */
    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    /** Returns this, scaled. */
    public Vec3 times(float factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Returns the dot product. */
    public float dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns the cross product. That of the x and y axes is the z axis. */
    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** Returns the length. */
    public float length() {
        return (float) StrictMath.sqrt(dot(this));
    }

    /** Returns this with a length of 1, or as it is if it has no length. */
    public Vec3 normalized() {
        float length = length();
        return length == 0 ? this : new Vec3(x / length, y / length, z / length);
    }
}
