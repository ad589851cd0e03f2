package dev.covey.net.internal.schema;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ValueType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** One way to send a type: a word for each of its columns, quantised or exact. */
public final class Form {
    private final DataType<?> type;
    private final Leaf[] leaves;
    private final int[] starts;
    private final int[] objectColumns;

    public Form(DataType<?> type, List<Leaf> leaves) {
        this.type = type;
        this.leaves = leaves.toArray(Leaf[]::new);
        starts = new int[leaves.size()];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + this.leaves[i - 1].span();
        }
        objectColumns = IntStream.range(0, size())
                .filter(column -> leafAt(column) instanceof ObjectLeaf)
                .toArray();
    }

    public static Form exact(DataType<?> type) {
        return new Form(
                type,
                type.columns().stream().map(field -> exactLeaf(field.type())).toList());
    }

    public static Leaf exactLeaf(ValueType type) {
        return type.kind().columnElement() == Object.class ? new ObjectLeaf(type) : new ExactLeaf(type);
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
        for (int i = 0; i < leaves.length; i++) {
            clamped += leaves[i].capture(arrays, starts[i], row, words) ? 0 : 1;
        }
        return clamped;
    }

    /** Returns the value that words and objects stand for, from {@code at} on. */
    public Object restore(long[] words, Object[] objects, int at) {
        Object[] fields = new Object[size()];
        for (int i = 0; i < leaves.length; i++) {
            leaves[i].restore(words, at + starts[i], fields, starts[i]);
        }
        for (int column : objectColumns) {
            fields[column] = objects[at + column];
        }
        return assemble(fields);
    }

    /** Returns a value as it comes out at the other end. */
    public Object roundTrip(Object value) {
        long[] words = new long[size()];
        capture(columnsOf(value), 0, words);
        return restore(words, flatten(value), 0);
    }

    /** Returns {@code base + weight * (to - from)}. Fields that have no values in between are those of the base. */
    public Object shift(Object base, Object from, Object to, double weight) {
        if (weight == 0 || from.equals(to)) {
            return base;
        }
        Object[] fields = flatten(base);
        Object[] fromFields = flatten(from);
        Object[] toFields = flatten(to);
        for (int i = 0; i < leaves.length; i++) {
            leaves[i].shift(fields, fromFields, toFields, starts[i], weight);
        }
        try {
            return assemble(fields);
        } catch (IllegalArgumentException refusedByItsConstructor) {
            return base;
        }
    }

    /** Returns a value as columns of one row. */
    public Object[] columnsOf(Object value) {
        Object[] columns = flatten(value);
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

    Leaf leafAt(int column) {
        return leaves[leafIndex(column)];
    }

    int widthAt(int column) {
        return leafAt(column).width(column - starts[leafIndex(column)]);
    }

    private int leafIndex(int column) {
        int found = Arrays.binarySearch(starts, column);
        return found >= 0 ? found : -found - 2;
    }

    private Object[] flatten(Object value) {
        List<Object> fields = new ArrayList<>(size());
        flatten(type.valueType(), value, fields);
        return fields.toArray();
    }

    private static void flatten(ValueType type, Object value, List<Object> fields) {
        if (type instanceof RecordType record) {
            Object[] parts = record.deconstruct(value);
            for (int i = 0; i < parts.length; i++) {
                flatten(record.fields().get(i).type(), parts[i], fields);
            }
        } else {
            fields.add(value);
        }
    }

    private Object assemble(Object[] fields) {
        return assemble(type.valueType(), Arrays.asList(fields).iterator());
    }

    private static Object assemble(ValueType type, Iterator<Object> fields) {
        if (type instanceof RecordType record) {
            Object[] parts = new Object[record.fields().size()];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = assemble(record.fields().get(i).type(), fields);
            }
            return record.construct(parts);
        }
        return fields.next();
    }
}
