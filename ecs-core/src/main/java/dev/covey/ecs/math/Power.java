package dev.covey.ecs.math;

/** The cases of a power that a logarithm cannot give: a base that is negative, zero or infinite. */
final class Power {
    private Power() {}

    static double of(double base, double exponent) {
        if (exponent == 2) {
            return base * base;
        }
        double size = Math.abs(base);
        if (!Logarithm.isFiniteAt(size)) {
            return ofExtreme(base, exponent);
        }
        double result = TableLogarithm.power(size, exponent);
        return base > 0 ? result : forNegativeBase(result, exponent);
    }

    static float ofFloats(float base, float exponent) {
        if (exponent == 2) {
            return base * base;
        }
        float size = Math.abs(base);
        if (!Logarithm.isFiniteAt(size)) {
            return (float) ofExtreme(base, exponent);
        }
        float result = Exponential.toFloat(exponent * TableLogarithm.rough(size));
        return base > 0 ? result : (float) forNegativeBase(result, exponent);
    }

    /** Takes a base that is zero, infinite or NaN. */
    private static double ofExtreme(double base, double exponent) {
        if (exponent == 0) {
            return 1;
        }
        if (Double.isNaN(base) || Double.isNaN(exponent)) {
            return Double.NaN;
        }
        double result = (base == 0) == (exponent < 0) ? Double.POSITIVE_INFINITY : 0;
        return Bits.hasMinus(base) && isOdd(exponent) ? -result : result;
    }

    private static double forNegativeBase(double result, double exponent) {
        return !isWhole(exponent) ? Double.NaN : isOdd(exponent) ? -result : result;
    }

    private static boolean isOdd(double value) {
        return isWhole(value) && !isWhole(value / 2);
    }

    private static boolean isWhole(double value) {
        return Math.floor(value) == value;
    }
}
