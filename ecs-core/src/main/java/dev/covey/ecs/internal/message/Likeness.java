package dev.covey.ecs.internal.message;

import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ValueType;
import java.util.stream.IntStream;

/** Decides whether two values differ by no more than the drift that a correction gives to floats. */
public final class Likeness {
    private static final double TOLERANCE = 0.1;

    private Likeness() {}

    /** Returns whether all is equal but for floats in records, which may differ by a tenth of the larger, or by 0.1. */
    public static boolean areAlike(ValueType type, Object left, Object right) {
        if (type instanceof RecordType record) {
            Object[] lefts = record.deconstruct(left);
            Object[] rights = record.deconstruct(right);
            return IntStream.range(0, lefts.length)
                    .allMatch(i -> areAlike(record.fields().get(i).type(), lefts[i], rights[i]));
        }
        boolean floating = left instanceof Float || left instanceof Double;
        return (floating && areNear(((Number) left).doubleValue(), ((Number) right).doubleValue()))
                || type.compare(left, right) == 0;
    }

    private static boolean areNear(double left, double right) {
        double scale = Math.max(1, Math.max(Math.abs(left), Math.abs(right)));
        return Double.isFinite(scale) && Math.abs(left - right) <= TOLERANCE * scale;
    }
}
