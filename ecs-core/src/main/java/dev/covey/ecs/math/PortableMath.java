package dev.covey.ecs.math;

/**
 * Sine, cosine, arc tangent, exponential, logarithm and power, with the same bits on every JVM, on Android and in
 * WebAssembly. Use them in the simulation, where {@link Math}'s and even {@link StrictMath}'s can differ.
 *
 * <pre>{@code
 * @GameSystem
 * static void glide(GlidingTest_GliderMut glider, FixedTime time) {
 *     float distance = glider.speed() * time.deltaSeconds();
 *     glider.x(glider.x() + distance * PortableMath.cos(glider.heading()));
 *     glider.y(glider.y() + distance * PortableMath.sin(glider.heading()));
 *     glider.speed(glider.speed() * PortableMath.pow(0.5f, time.deltaSeconds())); // Halves in a second.
 * }
 * }</pre>
 *
 * <p>Each method states its error in ulps, the distance between two neighbouring numbers, which holds for arguments of
 * any size. Zeros, infinities and NaN give what they do in {@link Math}. A call with only {@code int} and {@code float}
 * arguments picks the {@code float} method.
 */
public final class PortableMath {
    private PortableMath() {}

    /** Returns the sine of an angle in radians, within 0.51 ulp. */
    public static float sin(float radians) {
        return FloatSine.sin(radians);
    }

    /** Returns the sine of an angle in radians, within 1 ulp. Up to ±800,000 it equals {@link StrictMath#sin} on a JVM. */
    public static double sin(double radians) {
        return Sine.sin(radians);
    }

    /** Returns the cosine of an angle in radians, within 0.51 ulp. */
    public static float cos(float radians) {
        return FloatSine.cos(radians);
    }

    /** Returns the cosine of an angle in radians, within 1 ulp. Up to ±800,000 it equals {@link StrictMath#cos} on a JVM. */
    public static double cos(double radians) {
        return Sine.cos(radians);
    }

    /** Returns the angle from the x axis to a point, from -π to π, within 0.51 ulp. */
    public static float atan2(float y, float x) {
        return FloatArcTangent.of(y, x);
    }

    /** Returns the angle from the x axis to a point, from -π to π, within 2 ulps. It equals {@link StrictMath#atan2} on a JVM. */
    public static double atan2(double y, double x) {
        return ArcTangent.of(y, x);
    }

    /** Returns e to a power, within 0.51 ulp. */
    public static float exp(float power) {
        return Exponential.toFloat(power);
    }

    /** Returns e to a power, within 1 ulp. */
    public static double exp(double power) {
        return Exponential.ofSum(power, 0);
    }

    /** Returns the natural logarithm, within 0.51 ulp. */
    public static float log(float value) {
        return Logarithm.isFiniteAt(value) ? (float) TableLogarithm.rough(value) : (float) Logarithm.of(value);
    }

    /** Returns the natural logarithm, within 1 ulp. It equals {@link StrictMath#log} on a JVM. */
    public static double log(double value) {
        return Logarithm.of(value);
    }

    /** Returns a number to a power, within 0.51 ulp. A result that a {@code float} can hold, such as 10³, is exact. */
    public static float pow(float base, float exponent) {
        return Power.ofFloats(base, exponent);
    }

    /** Returns a number to a power, within 1 ulp. A result that a {@code double} can hold, such as 10³, is exact. */
    public static double pow(double base, double exponent) {
        return Power.of(base, exponent);
    }
}
