package dev.covey.web.internal.overlay;

/** The methods of {@code Math} whose results Java fixes, and for which TeaVM has others. {@code StrictMath} calls these too. */
final class MathOverlay {
    private MathOverlay() {}

    // The sum is exact in a double, except where the float is whole already.
    public static int round(float value) {
        return (int) Math.floor(value + 0.5);
    }

    public static long round(double value) {
        double below = Math.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    // From 2^52 on a double has no fraction, so the sum rounds to the even neighbour.
    public static double rint(double value) {
        double size = Math.abs(value);
        return Math.copySign(size < 0x1p52 ? (size + 0x1p52) - 0x1p52 : size, value);
    }

    public static double IEEEremainder(double dividend, double divisor) {
        double step = Math.abs(divisor);
        // Taking off two steps at a time keeps whether the quotient is even. Every operation here is exact.
        double left = Math.abs(dividend % (2 * step));
        if (left > step - left) {
            left -= step;
            if (left >= step - left) {
                left -= step;
            }
        }
        return Math.copySign(1, dividend) * left;
    }

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    public static double ulp(double value) {
        double size = Math.abs(value);
        if (size == Double.MAX_VALUE) {
            return size - Math.nextDown(size);
        }
        return Double.isFinite(size) ? Math.nextUp(size) - size : size;
    }

    public static double nextAfter(double start, double direction) {
        if (start == direction) {
            return direction;
        }
        return direction > start ? Math.nextUp(start) : direction < start ? Math.nextDown(start) : Double.NaN;
    }

    public static float nextAfter(float start, double direction) {
        if (start == direction) {
            return (float) direction;
        }
        return direction > start ? Math.nextUp(start) : direction < start ? Math.nextDown(start) : Float.NaN;
    }

    public static float scalb(float value, int power) {
        return (float) scalb((double) value, power);
    }

    // The odd part goes first, so that only the last product can round.
    public static double scalb(double value, int power) {
        int stride = power < 0 ? -512 : 512;
        int left = Math.max(-2200, Math.min(2200, power));
        double result = value * powerOfTwo(left % stride);
        for (int strides = left / stride; strides > 0; strides--) {
            result *= powerOfTwo(stride);
        }
        return result;
    }

    private static double powerOfTwo(int power) {
        return Double.longBitsToDouble((power + (long) Double.MAX_EXPONENT) << 52);
    }
}
