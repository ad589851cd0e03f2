package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.Kind;
import dev.covey.net.internal.wire.BitWriter;

/** A number, as its count of steps above a minimum. */
public final class RangeEncoding implements FieldEncoding {
    private static final double MAX_STEPS = 0x1p52;

    private final Kind kind;
    private final double min;
    private final double max;
    private final double step;
    private final double stepsPerUnit;
    private final long steps;

    // The minimum in steps. Where that is whole, counting from zero gives 0 back as 0 and not as rounding dust.
    private final double origin;

    public RangeEncoding(Kind kind, double min, double max, double step) {
        if (!Numbers.isNumber(kind)) {
            throw new IllegalArgumentException("only numbers have a range");
        }
        if (!(min < max && step > 0 && step <= max - min && (max - min) / step < MAX_STEPS)) {
            throw new IllegalArgumentException(
                    "min=" + min + " max=" + max + " step=" + step + " must make from 1 to 2^52 steps");
        }
        this.kind = kind;
        this.min = min;
        this.max = max;
        this.step = step;
        stepsPerUnit = 1 / step;
        steps = (long) Math.floor((max - min) / step + 1e-6);
        origin = Math.abs(min / step - Math.rint(min / step)) < 1e-6 ? Math.rint(min / step) : min / step;
    }

    @Override
    public int width(int word) {
        return BitWriter.widthOf(steps);
    }

    @Override
    public String describe() {
        return " from " + Numbers.spell(min) + " to " + Numbers.spell(max) + " in steps of " + Numbers.spell(step);
    }

    @Override
    public boolean capture(Object[] arrays, int column, int row, long[] words) {
        double value = Numbers.read(arrays[column], row);
        long count = (long) Math.rint(value * stepsPerUnit - origin);
        words[column] = Math.max(0, Math.min(steps, count));
        return words[column] == count ? !Double.isNaN(value) : value >= min && value <= max;
    }

    @Override
    public int captureRows(Object[] arrays, int column, int[] rows, int count, long[] scratch, long[] words) {
        Object array = arrays[column];
        int clamped = 0;
        for (int i = 0, at = column; i < count; i++, at += scratch.length) {
            double nearest = Math.rint(Numbers.read(array, rows[i]) * stepsPerUnit - origin);
            if (nearest >= 0 && nearest <= steps) {
                words[at] = (long) nearest;
            } else {
                clamped += capture(arrays, column, rows[i], scratch) ? 0 : 1;
                words[at] = scratch[column];
            }
        }
        return clamped;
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
        Numbers.shift(kind, fields, from, to, column, weight);
    }

    private double valueOf(long word) {
        return (Math.min(steps, word) + origin) * step;
    }
}
