package dev.covey.ecs.internal.base;

/** Checks a setting against its range, and names both in the error. */
public final class Ranges {
    private Ranges() {}

    public static int within(String name, int value, int min, int max) {
        return (int) within(name, (double) value, min, max);
    }

    public static double within(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(
                    name + "=" + plain(value) + " is outside " + plain(min) + ".." + plain(max));
        }
        return value;
    }

    private static String plain(double number) {
        return number == (double) (long) number ? Long.toString((long) number) : Double.toString(number);
    }
}
