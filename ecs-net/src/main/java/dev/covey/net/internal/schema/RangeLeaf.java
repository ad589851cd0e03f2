package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.Kind;
import dev.covey.net.internal.wire.BitWriter;
import java.util.Locale;

/** A number, as its count of steps above a minimum. */
public final class RangeLeaf implements Leaf {
    private static final double MAX_STEPS = 0x1p52;

    private final Kind kind;
    private final double min;
    private final double max;
    private final double step;
    private final double stepsPerUnit;
    private final long steps;

    // The minimum in steps. Where that is whole, counting from zero gives 0 back as 0 and not as rounding dust.
    private final double origin;

    public RangeLeaf(Kind kind, double min, double max, double step) {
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
        return kind.name().toLowerCase(Locale.ROOT) + " from " + Descriptions.number(min) + " to "
                + Descriptions.number(max) + " in steps of " + Descriptions.number(step);
    }

    @Override
    public boolean capture(Object[] arrays, int column, int row, long[] words) {
        double value = Numbers.read(arrays[column], row);
        long count = (long) Math.rint(value * stepsPerUnit - origin);
        words[column] = Math.max(0, Math.min(steps, count));
        return words[column] == count ? !Double.isNaN(value) : value >= min && value <= max;
    }

    @Override
    public void restore(long[] words, int at, Object[] fields, int column) {
        fields[column] = Numbers.box(kind, (Math.min(steps, words[at]) + origin) * step);
    }

    @Override
    public void shift(Object[] fields, Object[] from, Object[] to, int column, double weight) {
        Numbers.shift(kind, fields, from, to, column, weight);
    }
}
