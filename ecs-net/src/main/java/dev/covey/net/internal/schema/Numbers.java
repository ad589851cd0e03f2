package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.Kind;
import java.math.BigDecimal;
import java.math.MathContext;

/** Reads and boxes the numbers of any column. */
public final class Numbers {
    private Numbers() {}

    /** Spells a number the same way on every JDK, which {@code Double.toString} does not. */
    static String spell(double value) {
        return new BigDecimal(value)
                .round(new MathContext(15))
                .stripTrailingZeros()
                .toPlainString();
    }

    public static boolean isNumber(Kind kind) {
        return switch (kind) {
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> true;
            default -> false;
        };
    }

    static boolean isFloating(Kind kind) {
        return kind == Kind.FLOAT || kind == Kind.DOUBLE;
    }

    public static double read(Object array, int row) {
        if (array instanceof float[] floats) {
            return floats[row];
        }
        return array instanceof double[] doubles ? doubles[row] : (double) readWhole(array, row);
    }

    static long readWhole(Object array, int row) {
        if (array instanceof int[] ints) {
            return ints[row];
        } else if (array instanceof long[] longs) {
            return longs[row];
        } else if (array instanceof short[] shorts) {
            return shorts[row];
        }
        return ((byte[]) array)[row];
    }

    /** Stores what {@link #box} would give. */
    static void write(Object array, int row, double value) {
        if (array instanceof float[] floats) {
            floats[row] = (float) value;
        } else if (array instanceof double[] doubles) {
            doubles[row] = value;
        } else {
            writeWhole(array, row, Math.round(value));
        }
    }

    static void writeWhole(Object array, int row, long value) {
        if (array instanceof int[] ints) {
            ints[row] = (int) value;
        } else if (array instanceof long[] longs) {
            longs[row] = value;
        } else if (array instanceof short[] shorts) {
            shorts[row] = (short) value;
        } else {
            ((byte[]) array)[row] = (byte) value;
        }
    }

    static Object box(Kind kind, double value) {
        return switch (kind) {
            case FLOAT -> (Object) (float) value;
            case DOUBLE -> (Object) value;
            default -> boxWhole(kind, Math.round(value));
        };
    }

    static Object boxWhole(Kind kind, long value) {
        return switch (kind) {
            case BYTE -> (Object) (byte) value;
            case SHORT -> (Object) (short) value;
            case INT -> (Object) (int) value;
            default -> (Object) value;
        };
    }

    static double of(Object boxed) {
        return ((Number) boxed).doubleValue();
    }

    /** Shifts a floating-point field. Whole numbers count things, so they step. */
    static void shift(Kind kind, Object[] fields, Object[] from, Object[] to, int column, double weight) {
        if (isFloating(kind)) {
            double shifted = of(fields[column]) + weight * (of(to[column]) - of(from[column]));
            fields[column] = Double.isFinite(shifted) ? box(kind, shifted) : fields[column];
        }
    }
}
