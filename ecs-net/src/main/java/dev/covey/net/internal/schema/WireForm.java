package dev.covey.net.internal.schema;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.ValueType;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One way to send a type: a word for each of its columns, quantised or exact. */
public final class WireForm {
    private final DataType<?> type;
    private final FieldEncoding[] encodings;
    private final int[] starts;
    private final int[] objectColumns;

    public WireForm(DataType<?> type, List<FieldEncoding> encodings) {
        this.type = type;
        this.encodings = encodings.toArray(FieldEncoding[]::new);
        starts = new int[encodings.size()];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + this.encodings[i - 1].span();
        }
        objectColumns = IntStream.range(0, size())
                .filter(column -> encodingAt(column) instanceof ObjectEncoding)
                .toArray();
    }

    public static WireForm exact(DataType<?> type) {
        return new WireForm(
                type,
                type.columns().stream()
                        .map(field -> exactEncoding(field.type()))
                        .toList());
    }

    public static FieldEncoding exactEncoding(ValueType type) {
        return type.kind().columnElement() == Object.class ? new ObjectEncoding(type) : new ExactEncoding(type);
    }

    /** Returns the number of columns and of words. */
    public int size() {
        return type.columns().size();
    }

    public int[] objectColumns() {
        return objectColumns;
    }

    public ValueType typeAt(int column) {
        return type.columns().get(column).type();
    }

    /** Fills the first words from a row, except those of objects, and returns how many values were clamped. */
    public int capture(Object[] arrays, int row, long[] words) {
        int clamped = 0;
        for (int i = 0; i < encodings.length; i++) {
            clamped += encodings[i].capture(arrays, starts[i], row, words) ? 0 : 1;
        }
        return clamped;
    }

    /** Does that for several rows, one after the other in {@code words}. {@code scratch} has the {@link #size} of one. */
    public int captureRows(Object[] arrays, int[] rows, int count, long[] scratch, long[] words) {
        int clamped = 0;
        for (int i = 0; i < encodings.length; i++) {
            clamped += encodings[i].captureRows(arrays, starts[i], rows, count, scratch, words);
        }
        return clamped;
    }

    /** Returns the value that words and objects stand for, from {@code at} on. */
    public Object restore(long[] words, Object[] objects, int at) {
        Object[] fields = new Object[size()];
        for (int i = 0; i < encodings.length; i++) {
            encodings[i].restore(words, at + starts[i], fields, starts[i]);
        }
        for (int column : objectColumns) {
            fields[column] = objects[at + column];
        }
        return type.fromColumns(fields);
    }

    /** Does what {@link #restore} does into a row of the type's columns, and leaves its objects as they are. */
    public void store(long[] words, int at, Object[] arrays, int row) {
        for (int i = 0; i < encodings.length; i++) {
            encodings[i].store(words, at + starts[i], arrays, starts[i], row);
        }
    }

    /** Returns a value as it comes out at the other end. */
    public Object roundTrip(Object value) {
        long[] words = new long[size()];
        capture(columnsOf(value), 0, words);
        return restore(words, type.toColumns(value), 0);
    }

    /** Returns {@code base + weight * (to - from)}. Fields that have no values in between are those of the base. */
    public Object shift(Object base, Object from, Object to, double weight) {
        if (weight == 0 || from.equals(to)) {
            return base;
        }
        Object[] fields = type.toColumns(base);
        Object[] fromFields = type.toColumns(from);
        Object[] toFields = type.toColumns(to);
        for (int i = 0; i < encodings.length; i++) {
            encodings[i].shift(fields, fromFields, toFields, starts[i], weight);
        }
        try {
            return type.fromColumns(fields);
        } catch (IllegalArgumentException refusedByItsConstructor) {
            return base;
        }
    }

    /** Returns a value as columns of one row. */
    public Object[] columnsOf(Object value) {
        Object[] columns = type.toColumns(value);
        for (int column = 0; column < columns.length; column++) {
            ValueType field = typeAt(column);
            Object element = columns[column];
            if (field instanceof EnumType constants) {
                element = constants.ordinal(element);
            } else if (element instanceof Entity entity) {
                element = entity.toBits();
            }
            columns[column] = Array.newInstance(field.kind().columnElement(), 1);
            Array.set(columns[column], 0, element);
        }
        return columns;
    }

    FieldEncoding encodingAt(int column) {
        return encodings[encodingIndex(column)];
    }

    int widthAt(int column) {
        return encodingAt(column).width(column - starts[encodingIndex(column)]);
    }

    private int encodingIndex(int column) {
        int found = Arrays.binarySearch(starts, column);
        return found >= 0 ? found : -found - 2;
    }
}
