package dev.covey.ecs.math;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The functions to 40 digits, by their textbook series. It shares no method, table or constant with what it checks. */
final class ExactFunctions {
    private static final MathContext DIGITS = new MathContext(45);
    // The largest double has 309 digits before the point.
    private static final MathContext PI_DIGITS = new MathContext(400);
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final BigDecimal PI = inverseTangent(5)
            .multiply(BigDecimal.valueOf(16))
            .subtract(inverseTangent(239).multiply(BigDecimal.valueOf(4)));
    private static final BigDecimal LN2 = logNearOne(TWO);

    private ExactFunctions() {}

    static BigDecimal sin(double radians) {
        return sin(new BigDecimal(radians));
    }

    static BigDecimal cos(double radians) {
        return sin(new BigDecimal(radians).add(PI.divide(TWO)));
    }

    /** Takes a point that is on neither axis. */
    static BigDecimal atan2(double y, double x) {
        BigDecimal slope = new BigDecimal(y).divide(new BigDecimal(x), DIGITS);
        for (int i = 0; i < 3; i++) { // Each halves the angle.
            slope = slope.divide(
                    slope.pow(2).add(BigDecimal.ONE, DIGITS).sqrt(DIGITS).add(BigDecimal.ONE), DIGITS);
        }
        BigDecimal angle = oddSeries(slope, slope.pow(2).negate(), DIGITS).multiply(BigDecimal.valueOf(8));
        return x > 0 ? angle : angle.add(y > 0 ? PI : PI.negate());
    }

    static BigDecimal exp(double power) {
        return exp(new BigDecimal(power));
    }

    static BigDecimal log(double value) {
        int twos = (int) Math.round(Math.log(value) / Math.log(2));
        return logNearOne(new BigDecimal(Math.scalb(value, -twos))).add(LN2.multiply(BigDecimal.valueOf(twos)));
    }

    static BigDecimal pow(double base, double exponent) {
        return exp(log(base).multiply(new BigDecimal(exponent), DIGITS));
    }

    private static BigDecimal sin(BigDecimal radians) {
        BigDecimal halves = radians.divide(PI, 0, RoundingMode.HALF_EVEN);
        BigDecimal rest = radians.subtract(halves.multiply(PI), DIGITS);
        BigDecimal term = rest;
        BigDecimal sum = rest;
        for (int order = 3; order < 50; order += 2) {
            term = term.multiply(rest.pow(2, DIGITS)).divide(BigDecimal.valueOf(order * (1L - order)), DIGITS);
            sum = sum.add(term, DIGITS);
        }
        return halves.toBigInteger().testBit(0) ? sum.negate() : sum;
    }

    private static BigDecimal exp(BigDecimal power) {
        BigDecimal twos = power.divide(LN2, 0, RoundingMode.HALF_EVEN);
        BigDecimal rest = power.subtract(twos.multiply(LN2), DIGITS);
        BigDecimal sum = BigDecimal.ONE;
        for (int order = 30; order > 0; order--) {
            sum = sum.multiply(rest).divide(BigDecimal.valueOf(order), DIGITS).add(BigDecimal.ONE, DIGITS);
        }
        return sum.multiply(TWO.pow(twos.intValueExact(), DIGITS), DIGITS);
    }

    private static BigDecimal logNearOne(BigDecimal value) {
        BigDecimal s = value.subtract(BigDecimal.ONE).divide(value.add(BigDecimal.ONE), DIGITS);
        return oddSeries(s, s.pow(2, DIGITS), DIGITS).multiply(TWO);
    }

    private static BigDecimal inverseTangent(int run) {
        BigDecimal slope = BigDecimal.ONE.divide(BigDecimal.valueOf(run), PI_DIGITS);
        return oddSeries(slope, slope.pow(2, PI_DIGITS).negate(), PI_DIGITS);
    }

    /** Sums first × ratio^n / (2n + 1), until that changes nothing. */
    private static BigDecimal oddSeries(BigDecimal first, BigDecimal ratio, MathContext digits) {
        BigDecimal sum = first;
        BigDecimal power = first;
        for (int order = 3; ; order += 2) {
            power = power.multiply(ratio, digits);
            BigDecimal next = sum.add(power.divide(BigDecimal.valueOf(order), digits), digits);
            if (next.compareTo(sum) == 0) {
                return sum;
            }
            sum = next;
        }
    }
}
