package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ValueType;
import java.util.List;
import java.util.Set;

/** A unit quaternion, as the place of its largest component and the other three, with the largest made positive. */
public record RotationEncoding(Kind kind, int bits) implements FieldEncoding {
    private static final int PARTS = 4;

    // No component but the largest can be beyond this.
    private static final double BOUND = Math.sqrt(0.5);

    public RotationEncoding {
        if (bits < 2 || bits > 30) {
            throw new IllegalArgumentException("bits=" + bits + " is outside 2..30");
        }
    }

    /** Returns the leaf of a record that holds a quaternion. */
    public static RotationEncoding of(ValueType type, int bits) {
        List<Kind> kinds = type instanceof RecordType record
                ? record.fields().stream().map(field -> field.type().kind()).toList()
                : List.of();
        if (kinds.size() != PARTS || Set.copyOf(kinds).size() != 1 || !Numbers.isFloating(kinds.get(0))) {
            throw new IllegalArgumentException("a rotation is a record of four floats or four doubles");
        }
        return new RotationEncoding(kinds.get(0), bits);
    }

    @Override
    public int span() {
        return PARTS;
    }

    @Override
    public int width(int word) {
        return word == 0 ? 2 : bits;
    }

    @Override
    public String describe() {
        return " rotation of " + bits + " bits";
    }

    @Override
    public boolean capture(Object[] arrays, int column, int row, long[] words) {
        int largest = PARTS - 1;
        double extreme = 0;
        double squares = 0;
        for (int part = 0; part < PARTS; part++) {
            double value = Numbers.read(arrays[column + part], row);
            squares += value * value;
            if (Math.abs(value) > Math.abs(extreme)) {
                largest = part;
                extreme = value;
            }
        }
        boolean usable = squares > 0 && Double.isFinite(squares);
        double scale = usable ? Math.signum(extreme) * half() / BOUND / Math.sqrt(squares) : 0;
        words[column] = largest;
        for (int part = 0, word = column + 1; part < PARTS; part++) {
            if (part != largest) {
                words[word++] = half() + (long) Math.rint(Numbers.read(arrays[column + part], row) * scale);
            }
        }
        return Math.abs(squares - 1) < 0.01;
    }

    @Override
    public void restore(long[] words, int at, Object[] fields, int column) {
        double rest = 1;
        for (int part = 0, word = at + 1; part < PARTS; part++) {
            if (part != words[at]) {
                double value = valueOf(words[word++]);
                fields[column + part] = Numbers.box(kind, value);
                rest -= value * value;
            }
        }
        fields[column + (int) words[at]] = Numbers.box(kind, Math.sqrt(Math.max(0, rest)));
    }

    @Override
    public void store(long[] words, int at, Object[] arrays, int column, int row) {
        double rest = 1;
        for (int part = 0, word = at + 1; part < PARTS; part++) {
            if (part != words[at]) {
                double value = valueOf(words[word++]);
                Numbers.write(arrays[column + part], row, value);
                rest -= value * value;
            }
        }
        Numbers.write(arrays[column + (int) words[at]], row, Math.sqrt(Math.max(0, rest)));
    }

    // Linear and then normalised, with the two ends turned to the side of the quaternion that is shifted.
    @Override
    public void shift(Object[] fields, Object[] from, Object[] to, int column, double weight) {
        double fromSide = Math.copySign(1, dot(fields, from, column));
        double toSide = Math.copySign(1, dot(fields, to, column));
        double[] shifted = new double[PARTS];
        double squares = 0;
        for (int part = 0; part < PARTS; part++) {
            double change = toSide * Numbers.of(to[column + part]) - fromSide * Numbers.of(from[column + part]);
            shifted[part] = Numbers.of(fields[column + part]) + weight * change;
            squares += shifted[part] * shifted[part];
        }
        for (int part = 0; part < PARTS && squares > 0; part++) {
            fields[column + part] = Numbers.box(kind, shifted[part] / Math.sqrt(squares));
        }
    }

    // An odd number of values, so that 0 is one of them.
    private long half() {
        return (1L << (bits - 1)) - 1;
    }

    private double valueOf(long word) {
        return (word - half()) * BOUND / half();
    }

    private static double dot(Object[] left, Object[] right, int column) {
        double sum = 0;
        for (int part = column; part < column + PARTS; part++) {
            sum += Numbers.of(left[part]) * Numbers.of(right[part]);
        }
        return sum;
    }
}
