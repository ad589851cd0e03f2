package dev.covey.probe.page;

import static dev.covey.probe.page.Survey.LONGS;
import static dev.covey.probe.page.Survey.binary;
import static dev.covey.probe.page.Survey.show;
import static dev.covey.probe.page.Survey.unary;
import static dev.covey.probe.page.Survey.whole;

import java.util.List;

/** The operators, records and arithmetic whose results Java fixes. */
final class LanguageSurvey {
    private record Sample(float narrow, double wide, long count, boolean flag, String text) {
        Sample(double value) {
            this((float) value, value, (long) value, value > 0, "a");
        }
    }

    private LanguageSurvey() {}

    static void print() {
        operators();
        exceptions();
        rounding();
        arithmetic();
        binary("record equals", (a, b) -> new Sample(a).equals(new Sample(b)) ? 1 : 0);
        unary("record hashCode", a -> new Sample(a).hashCode());
        show("record toString", () -> new Sample(1.5));
        for (Class<?> type : List.of(Sample.class, int[].class, Sample[].class, long.class)) {
            show("names", () -> List.of(type.getName(), type.getSimpleName(), type.getCanonicalName()));
        }
    }

    private static void operators() {
        binary("float chain", (a, b) -> (float) a * (float) b + (float) a / (float) b - 0.1f);
        binary("double chain", (a, b) -> a * b + a / b - 0.1);
        binary("float %", (a, b) -> (float) a % (float) b);
        binary("double %", (a, b) -> a % b);
        unary("% a constant", a -> (float) a % 6.2831855f);
        unary("negation", a -> -a);
        unary("float negation", a -> -(float) a);
        unary("subtraction from 0", a -> 0 - a);
        unary("addition of 0", a -> a + 0);
        unary("product with 0", a -> a * 0);
        binary("order", (a, b) -> (a < b ? 1 : 0) + (a <= b ? 2 : 0) + (a > b ? 4 : 0) + (a >= b ? 8 : 0));
        binary("negated order", (a, b) -> (!(a < b) ? 1 : 0) + (!(a <= b) ? 2 : 0) + (!(a > b) ? 4 : 0) + (a != b ? 8 : 0));
        binary("float order", (a, b) -> ((float) a < (float) b ? 1 : 0) + (!((float) a >= (float) b) ? 2 : 0));
        unary("to int", a -> (int) a + 3.0 * (int) (float) a);
        unary("to long", a -> Long.hashCode((long) a) + 3.0 * Long.hashCode((long) (float) a));
        unary("to small types", a -> (byte) a + (short) a * 300.0 + (char) a * 7.0);
        whole("to float", (a, b) -> Float.floatToIntBits((float) a) + Float.floatToIntBits((float) (int) b));
        whole("long /", (a, b) -> a / b);
        whole("long %", (a, b) -> a % b);
        whole("int /", (a, b) -> (int) a / (int) b);
        whole("int %", (a, b) -> (int) a % (int) b);
        whole("by a constant", (a, b) -> a / 8 + a % 8 + (int) b / 4 + (int) b % 4 + a / -1);
        whole("shifts", (a, b) -> (a << b) + (a >> b) * 3 + (a >>> b) * 5 + ((int) a >>> b) + ((int) a << b));
    }

    private static void exceptions() {
        int zero = (int) LONGS[0];
        Object nothing = zero == 0 ? null : "";
        Object text = zero == 0 ? "" : LONGS;
        show("null", () -> nothing.toString());
        show("cast", () -> ((long[]) text).length);
        show("index", () -> LONGS[zero - 1]);
        show("length", () -> new int[zero - 1].length);
        show("copy", () -> {
            System.arraycopy(LONGS, LONGS.length, LONGS, zero, 1);
            return 0;
        });
        show("state at a catch", () -> {
            int steps = 1;
            try {
                steps = 2;
                steps += 7 / zero;
            } catch (ArithmeticException thrown) {
                steps *= 10;
            }
            return steps;
        });
    }

    private static void rounding() {
        unary("round float", a -> Math.round((float) a));
        unary("round double", a -> Long.hashCode(Math.round(a)));
        unary("rint", Math::rint);
        unary("floor", Math::floor);
        unary("ceil", Math::ceil);
        binary("IEEEremainder", Math::IEEEremainder);
        unary("ulp", a -> Math.ulp(a));
        unary("float ulp", a -> Math.ulp((float) a));
        unary("nextUp", a -> Math.nextUp(a) + Math.nextDown((float) a));
        binary("nextAfter", (a, b) -> Math.nextAfter(a, b));
        binary("float nextAfter", (a, b) -> Math.nextAfter((float) a, b));
        binary("scalb", (a, b) -> Math.scalb(a, (int) b));
        binary("float scalb", (a, b) -> Math.scalb((float) a, (int) b));
    }

    private static void arithmetic() {
        unary("sqrt", Math::sqrt);
        unary("strict sin", a -> Math.abs(a) < 800_000 ? StrictMath.sin(a) : 0);
        unary("strict cos", a -> Math.abs(a) < 800_000 ? StrictMath.cos(a) : 0);
        unary("strict log", StrictMath::log);
        unary("strict atan", StrictMath::atan);
        binary("strict atan2", StrictMath::atan2);
        unary("abs", a -> Math.abs(a));
        unary("float abs", a -> Math.abs((float) a));
        unary("signum", a -> Math.signum(a));
        unary("toRadians", Math::toRadians);
        unary("toDegrees", Math::toDegrees);
        binary("min", (a, b) -> Math.min(a, b));
        binary("max", (a, b) -> Math.max((float) a, (float) b));
        binary("compare", (a, b) -> Double.compare(a, b) * 3 + Float.compare((float) a, (float) b));
        unary("tests", a -> (Double.isFinite(a) ? 1 : 0) + (Float.isInfinite((float) a) ? 2 : 0) + (Double.isNaN(a) ? 4 : 0));
        unary("box hashes", a -> Double.hashCode(a) + 3.0 * Float.hashCode((float) a));
        whole("floorDiv", (a, b) -> Math.floorDiv(a, b) + Math.floorDiv((int) a, (int) b));
        whole("floorMod", (a, b) -> Math.floorMod(a, b) + Math.floorMod((int) a, (int) b));
        whole("multiplyExact", (a, b) -> Math.multiplyExact(a, b));
        whole("addExact", (a, b) -> Math.addExact(a, b));
        whole("unsigned long", (a, b) -> Long.divideUnsigned(a, b) + 3 * Long.remainderUnsigned(a, b));
        whole("unsigned int", (a, b) -> Integer.remainderUnsigned((int) a, (int) b));
        whole("unsigned order", (a, b) -> Long.compareUnsigned(a, b) * 3 + Integer.compareUnsigned((int) a, (int) b));
        whole("bits", (a, b) -> Long.bitCount(a) + 99 * Long.numberOfLeadingZeros(a) + Long.rotateLeft(a, (int) b));
        whole("more bits", (a, b) -> Long.numberOfTrailingZeros(a) + Integer.highestOneBit((int) b) + Long.reverse(a));
    }
}
