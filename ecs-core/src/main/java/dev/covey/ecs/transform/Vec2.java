package dev.covey.ecs.transform;

import dev.covey.ecs.math.PortableMath;

/**
 * A point or a direction in 2D.
 *
 * @param x along the first axis
 * @param y along the second axis
 */
public record Vec2(float x, float y) {
    /** Returns the sum. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** Returns the difference. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Returns this, scaled. */
    public Vec2 times(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Returns the dot product. */
    public float dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Returns the signed area between the two, which is positive if the other lies towards a greater angle. */
    public float cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    /** Returns the length. */
    public float length() {
        return (float) StrictMath.sqrt(dot(this));
    }

    /** Returns the angle from the x axis towards the y axis, from -π to π. */
    public float angle() {
        return (float) PortableMath.atan2((double) y, x);
    }
}
