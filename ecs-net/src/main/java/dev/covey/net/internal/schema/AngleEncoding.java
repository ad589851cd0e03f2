package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.Kind;

/** An angle, as a share of a turn that runs from {@code min} to {@code max}. */
public record AngleEncoding(Kind kind, int bits, double min, double max) implements FieldEncoding {
    public AngleEncoding {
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
        return " angle of " + bits + " bits from " + Numbers.spell(min) + " to " + Numbers.spell(max);
    }

    @Override
    public boolean capture(Object[] arrays, int column, int row, long[] words) {
        double value = Numbers.read(arrays[column], row);
        words[column] = (long) Math.rint((value - min) / (max - min) * (1L << bits)) & ((1L << bits) - 1);
        return Double.isFinite(value);
    }

    @Override
    public void restore(long[] words, int at, Object[] fields, int column) {
        fields[column] = Numbers.box(kind, valueOf(words[at]));
    }

    @Override
    public void store(long[] words, int at, Object[] arrays, int column, int row) {
        Numbers.write(arrays[column], row, valueOf(words[at]));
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

    private double valueOf(long word) {
        return min + (max - min) * word / (1L << bits);
    }
}
