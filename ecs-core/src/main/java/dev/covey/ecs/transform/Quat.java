package dev.covey.ecs.transform;

import dev.covey.ecs.math.PortableMath;

/**
 * A rotation in 3D, as a quaternion. Its length does not matter, so rounding errors never stretch what it turns, and one
 * of all zeros turns nothing.
 *
 * @param x the axis' x, times the sine of half the angle
 * @param y the same for y
 * @param z the same for z
 * @param w the cosine of half the angle
 */
public record Quat(float x, float y, float z, float w) {
    /** No rotation. */
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

    /** Returns the rotation by an angle in radians. Around the z axis, a positive one turns x towards y. */
    public static Quat around(Vec3 axis, float angle) {
        Vec3 part = axis.normalized().times((float) PortableMath.sin((double) (angle / 2)));
        return new Quat(part.x(), part.y(), part.z(), (float) PortableMath.cos((double) (angle / 2)));
    }

    /** Returns the rotation that turns -z to point forward, with y as near to up as it can be. */
    public static Quat lookingAlong(Vec3 forward, Vec3 up) {
        Vec3 back = forward.normalized().times(-1);
        if (back.dot(back) == 0) {
            return IDENTITY;
        }
        Vec3 right = up.cross(back).normalized();
        if (right.dot(right) == 0) { // Straight up or down, where any side will do.
            right = (back.y() * back.y() < 0.5f ? Vec3.Y : Vec3.Z).cross(back).normalized();
        }
        return ofAxes(right, back.cross(right), back);
    }

    /** Takes three unit vectors at right angles. It starts from the largest part, where rounding matters least. */
    static Quat ofAxes(Vec3 x, Vec3 y, Vec3 z) {
        Quat scaled;
        if (x.x() + y.y() + z.z() > 0) {
            scaled = new Quat(y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z());
        } else if (x.x() >= y.y() && x.x() >= z.z()) {
            scaled = new Quat(1 + x.x() - y.y() - z.z(), x.y() + y.x(), x.z() + z.x(), y.z() - z.y());
        } else if (y.y() >= z.z()) {
            scaled = new Quat(x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y(), z.x() - x.z());
        } else {
            scaled = new Quat(x.z() + z.x(), y.z() + z.y(), 1 - x.x() - y.y() + z.z(), x.y() - y.x());
        }
        return scaled.normalized();
    }

    /** Returns the rotation that does the other first, and then this. */
    public Quat times(Quat other) {
        return new Quat(
                        w * other.x + x * other.w + y * other.z - z * other.y,
                        w * other.y - x * other.z + y * other.w + z * other.x,
                        w * other.z + x * other.y - y * other.x + z * other.w,
                        w * other.w - x * other.x - y * other.y - z * other.z)
                .normalized();
    }

    /** Returns the rotation that undoes this. */
    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    /** Returns the same rotation with a length of 1. */
    public Quat normalized() {
        float length = (float) StrictMath.sqrt(dot(this));
        return length == 0 ? IDENTITY : new Quat(x / length, y / length, z / length, w / length);
    }

    /** Returns a vector, turned. */
    public Vec3 rotate(Vec3 vector) {
        return xAxis().times(vector.x()).plus(yAxis().times(vector.y())).plus(zAxis().times(vector.z()));
    }

    /** Returns a rotation on the short way to another: this at 0, and that at 1. */
    public Quat lerp(Quat other, float fraction) {
        Quat from = normalized();
        Quat to = other.normalized();
        float stay = 1 - fraction;
        float go = from.dot(to) < 0 ? -fraction : fraction;
        return new Quat(
                        from.x * stay + to.x * go,
                        from.y * stay + to.y * go,
                        from.z * stay + to.z * go,
                        from.w * stay + to.w * go)
                .normalized();
    }

    Vec3 xAxis() {
        float s = twiceInverseSquare();
        return new Vec3(1 - s * (y * y + z * z), s * (x * y + w * z), s * (x * z - w * y));
    }

    Vec3 yAxis() {
        float s = twiceInverseSquare();
        return new Vec3(s * (x * y - w * z), 1 - s * (x * x + z * z), s * (y * z + w * x));
    }

    Vec3 zAxis() {
        float s = twiceInverseSquare();
        return new Vec3(s * (x * z + w * y), s * (y * z - w * x), 1 - s * (x * x + y * y));
    }

    private float twiceInverseSquare() {
        float square = dot(this);
        return square == 0 ? 0 : 2 / square;
    }

    private float dot(Quat other) {
        return x * other.x + y * other.y + z * other.z + w * other.w;
    }
}
