package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.Kind;
import java.util.Locale;

/** An angle, as a share of a turn that runs from {@code min} to {@code max}. */
public record AngleLeaf(Kind kind, int bits, double min, double max) implements Leaf {
    public AngleLeaf {
        if (!Numbers.isNumber(kind)) {
            throw new IllegalArgumentException("only numbers are angles");
        }
        if (bits < 2 || bits > Integer.SIZE || !(min < max && Double.isFinite(max - min))) {
            throw new IllegalArgumentException(
                    "bits=" + bits + " must be within 2..32, and min=" + min + " below max=" + max);
        }
    }

    @Override
    public int width(int word) {
        return bits;
    }

    @Override
    public String describe() {
        return kind.name().toLowerCase(Locale.ROOT) + " angle of " + bits + " bits from " + Descriptions.number(min)
                + " to " + Descriptions.number(max);
    }

    @Override
    public boolean capture(Object[] arrays, int column, int row, long[] words) {
        double value = Numbers.read(arrays[column], row);
        words[column] = (long) Math.rint((value - min) / (max - min) * (1L << bits)) & ((1L << bits) - 1);
        return Double.isFinite(value);
    }

    @Override
    public void restore(long[] words, int at, Object[] fields, int column) {
        fields[column] = Numbers.box(kind, min + (max - min) * words[at] / (1L << bits));
    }

    @Override
    public void shift(Object[] fields, Object[] from, Object[] to, int column, double weight) {
        double turn = max - min;
        double shortWay = Math.IEEEremainder(Numbers.of(to[column]) - Numbers.of(from[column]), turn);
        double angle = Numbers.of(fields[column]) + weight * shortWay;
        if (Double.isFinite(angle)) {
            fields[column] = Numbers.box(kind, angle - turn * Math.floor((angle - min) / turn));
        }
    }
}
