package dev.covey.web.internal.jdk;

import org.teavm.jso.JSBody;

/** Java's operators, where WebAssembly would trap or TeaVM would round. */
public final class JavaOperators {
    private JavaOperators() {}

    public static int divide(int dividend, int divisor) {
        if (divisor == 0) {
            throw byZero();
        }
        return divisor == -1 ? -dividend : dividend / divisor;
    }

    public static long divide(long dividend, long divisor) {
        if (divisor == 0) {
            throw byZero();
        }
        return divisor == -1 ? -dividend : dividend / divisor;
    }

    public static int remainder(int dividend, int divisor) {
        if (divisor == 0) {
            throw byZero();
        }
        return dividend % divisor;
    }

    public static long remainder(long dividend, long divisor) {
        if (divisor == 0) {
            throw byZero();
        }
        return dividend % divisor;
    }

    /** A remainder is exact, so widening changes nothing. */
    public static float remainder(float dividend, float divisor) {
        return (float) remainder((double) dividend, (double) divisor);
    }

    public static double remainder(double dividend, double divisor) {
        return Math.abs(dividend) < Math.abs(divisor) ? dividend : scriptRemainder(dividend, divisor);
    }

    public static void checkLength(int length) {
        if (length < 0) {
            throw new NegativeArraySizeException(Integer.toString(length));
        }
    }

    private static ArithmeticException byZero() {
        return new ArithmeticException("/ by zero");
    }

    // JavaScript defines this operator as Java does.
    @JSBody(
            params = {"dividend", "divisor"},
            script = "return dividend % divisor;")
    private static native double scriptRemainder(double dividend, double divisor);
}
