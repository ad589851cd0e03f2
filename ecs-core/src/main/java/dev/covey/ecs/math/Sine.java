package dev.covey.ecs.math;

/** The sine and cosine of a double. An angle is split into quarter turns and a rest within ±π/4, held as a head and a tail. */
final class Sine {
    // π/2 in parts of 33 bits, whose products with a count below 2^20 are exact, and what is left after each.
    static final double QUARTER_1 = 0x1.921fb544p0;
    static final double AFTER_1 = 0x1.0b4611a626331p-34;
    private static final double QUARTER_2 = 0x1.0b4611a6p-34;
    private static final double AFTER_2 = 0x1.3198a2e037073p-69;
    private static final double QUARTER_3 = 0x1.3198a2ep-69;
    private static final double AFTER_3 = 0x1.b839a252049c1p-104;

    private static final double QUARTER = Math.PI / 2;
    private static final double QUARTER_TAIL = 6.123233995736766e-17;

    // High words.
    private static final int EIGHTH_TURN = 0x3FE921FB;
    private static final int MANY_TURNS = 0x413921FB;

    private static final double NEGLIGIBLE = 0x1p-27;

    // The coefficient of each power in the sine and the cosine.
    private static final double S3 = -0.16666666666666632;
    private static final double S5 = 0.00833333333332249;
    private static final double S7 = -0.0001984126982985795;
    private static final double S9 = 2.7557313707070068e-06;
    private static final double S11 = -2.5050760253406863e-08;
    private static final double S13 = 1.58969099521155e-10;
    private static final double C4 = 0.0416666666666666;
    private static final double C6 = -0.001388888888887411;
    private static final double C8 = 2.480158728947673e-05;
    private static final double C10 = -2.7557314351390663e-07;
    private static final double C12 = 2.087572321298175e-09;
    private static final double C14 = -1.1359647557788195e-11;

    private Sine() {}

    static double sin(double radians) {
        double size = Math.abs(radians);
        if (Bits.highWord(size) > EIGHTH_TURN || Double.isNaN(size)) {
            return Bits.flip(afterQuarters(size, 0), Bits.of(radians));
        }
        double square = radians * radians;
        return size < NEGLIGIBLE ? radians : radians + square * radians * (S3 + square * sineSeriesFromFifth(square));
    }

    static double cos(double radians) {
        double size = Math.abs(radians);
        return Bits.highWord(size) > EIGHTH_TURN || Double.isNaN(size) ? afterQuarters(size, 1) : smallCos(size, 0);
    }

    /** Returns the sine of a positive angle plus some quarter turns. */
    private static double afterQuarters(double angle, int added) {
        if (!Double.isFinite(angle)) {
            return Double.NaN;
        }
        if (Bits.highWord(angle) > MANY_TURNS) {
            return hugeAfterQuarters(angle, added);
        }
        int quarters = (int) (angle * (2 / Math.PI) + 0.5);
        double rest = angle - quarters * QUARTER_1;
        double owed = quarters * AFTER_1;
        // Close to a multiple of π/2 the leading bits cancel, and further parts of π are needed.
        boolean mayCancel = quarters >= 32 || Bits.highWord(angle) == Bits.highWord(quarters * QUARTER);
        if (mayCancel && Bits.exponent(angle) - Bits.exponent(rest - owed) > 16) {
            owed = quarters * AFTER_2 - differenceError(rest, quarters * QUARTER_2);
            rest -= quarters * QUARTER_2;
            if (Bits.exponent(angle) - Bits.exponent(rest - owed) > 49) {
                owed = quarters * AFTER_3 - differenceError(rest, quarters * QUARTER_3);
                rest -= quarters * QUARTER_3;
            }
        }
        return inQuadrant(quarters + added, rest - owed, differenceError(rest, owed));
    }

    private static double hugeAfterQuarters(double angle, int added) {
        long low = QuarterTurns.low(angle);
        long high = QuarterTurns.high(angle, low);
        int nearest = (int) ((high + (1L << 61)) >>> 62);
        // The signed distance from that quarter turn, cut into three doubles that are each exact.
        long distance = high << 2;
        double first = (double) (distance >> 22) * 0x1p-42;
        double second = (double) (((distance & 0x3F_FFFF) << 29) | (low >>> 33)) * 0x1p-93;
        double third = (double) (low & 0x1_FFFF_FFFFL) * 0x1p-126;
        double part = first + second;
        double partTail = DoubleDouble.sumError(first, second) + third;
        double head = part * QUARTER;
        double tail = DoubleDouble.productError(part, QUARTER) + part * QUARTER_TAIL + partTail * QUARTER;
        return inQuadrant(nearest + added, head + tail, DoubleDouble.sumError(head, tail));
    }

    private static double differenceError(double larger, double smaller) {
        return (larger - (larger - smaller)) - smaller;
    }

    private static double inQuadrant(int quarters, double head, double tail) {
        double value = (quarters & 1) == 0 ? smallSin(head, tail) : smallCos(head, tail);
        return Bits.flip(value, (long) quarters << 62);
    }

    private static double smallSin(double head, double tail) {
        if (Math.abs(head) < NEGLIGIBLE) {
            return head;
        }
        double square = head * head;
        double cube = square * head;
        return head - ((square * (0.5 * tail - cube * sineSeriesFromFifth(square)) - tail) - cube * S3);
    }

    private static double sineSeriesFromFifth(double z) {
        return S5 + z * (S7 + z * (S9 + z * (S11 + z * S13)));
    }

    private static double smallCos(double head, double tail) {
        double z = head * head;
        double series = z * (C4 + z * (C6 + z * (C8 + z * (C10 + z * (C12 + z * C14)))));
        double shift = cosineShift(Bits.highWord(Math.abs(head)));
        return (1 - shift) - ((0.5 * z - shift) - (z * series - head * tail));
    }

    /** Returns a short number to take from both 1 and x²/2, which leaves less to round in their difference. */
    private static double cosineShift(int highWord) {
        if (highWord < 0x3FD33333) { // 0.3
            return 0;
        }
        return highWord > 0x3FE90000 ? 0.28125 : Double.longBitsToDouble((long) highWord << Integer.SIZE) / 4;
    }
}
