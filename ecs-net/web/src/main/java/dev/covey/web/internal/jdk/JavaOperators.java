package dev.covey.web.internal.jdk;

import org.teavm.jso.JSBody;

/** Java's operators, where WebAssembly would trap or TeaVM would round. */
public final class JavaOperators {
    private JavaOperators() {}

    public static int divide(int dividend, int divisor) {
        checkDivisor(divisor);
        return divisor == -1 ? -dividend : dividend / divisor;
    }

    public static long divide(long dividend, long divisor) {
        checkDivisor(divisor);
        return divisor == -1 ? -dividend : dividend / divisor;
    }

    public static int remainder(int dividend, int divisor) {
        checkDivisor(divisor);
        return dividend % divisor;
    }

    public static long remainder(long dividend, long divisor) {
        checkDivisor(divisor);
        return dividend % divisor;
    }

    /** A remainder is exact, so widening changes nothing. */
    public static float remainder(float dividend, float divisor) {
        return (float) remainder((double) dividend, (double) divisor);
    }

    public static double remainder(double dividend, double divisor) {
        return Math.abs(dividend) < Math.abs(divisor) ? dividend : scriptRemainder(dividend, divisor);
    }

    /** TeaVM subtracts from positive zero, which never gives -0.0. */
    public static float negate(float value) {
        return -0f - value;
    }

    public static double negate(double value) {
        return -0.0 - value;
    }

    public static void checkLength(int length) {
        if (length < 0) {
            throw new NegativeArraySizeException(Integer.toString(length));
        }
    }

    public static void checkDivisor(int divisor) {
        checkDivisor((long) divisor);
    }

    public static void checkDivisor(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
    }

    // JavaScript defines this operator as Java does.
    @JSBody(
            params = {"dividend", "divisor"},
            script = "return dividend % divisor;")
    private static native double scriptRemainder(double dividend, double divisor);
}
