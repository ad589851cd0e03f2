package dev.covey.ecs.internal.storage;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.ColumnHost;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/**
 * A column that works from a type's description, for run-time types, locals, states and the types of a file that this game lacks.
 */
final class DynamicColumn extends Column<Object> {
    private final DataType<Object> type;
    private Object[] arrays = new Object[0];

    DynamicColumn(ColumnHost host, DataType<Object> type) {
        super(host);
        this.type = type;
    }

    @Override
    public void bind(Object[] current) {
        arrays = current;
    }

    @Override
    public Object get(int row) {
        return assemble(type.valueType(), row, new int[1], false);
    }

    @Override
    public Object getForWriting(int row) {
        return assemble(type.valueType(), row, new int[1], true);
    }

    @Override
    public void set(int row, Object value) {
        List<Object> elements = new ArrayList<>(arrays.length);
        takeApart(type.valueType(), value, row, elements);
        for (int i = 0; i < arrays.length; i++) {
            Array.set(arrays[i], row, elements.get(i));
        }
    }

    @Override
    public void copyRow(int row, Column<Object> target, int targetRow) {
        Object[] targets = ((DynamicColumn) target).arrays;
        for (int i = 0; i < arrays.length; i++) {
            System.arraycopy(arrays[i], row, targets[i], targetRow, 1);
        }
    }

    private Object assemble(ValueType part, int row, int[] nextArray, boolean lends) {
        if (part instanceof RecordType record) {
            Object[] values = new Object[record.fields().size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = assemble(record.fields().get(i).type(), row, nextArray, lends);
            }
            return record.construct(values);
        }
        int array = nextArray[0]++;
        if (arrays[array] instanceof Object[]) {
            return lends ? lend(array, row) : copyOf(array, row);
        }
        return ColumnArrays.get(part, arrays[array], row);
    }

    private void takeApart(ValueType part, Object value, int row, List<Object> elements) {
        int array = elements.size();
        present(array < arrays.length ? type.columns().get(array).name() : "", value);
        if (part instanceof RecordType record) {
            Object[] values = record.deconstruct(value);
            for (int i = 0; i < values.length; i++) {
                takeApart(record.fields().get(i).type(), values[i], row, elements);
            }
        } else if (part instanceof EnumType constants) {
            elements.add(constants.ordinal(value));
        } else if (part instanceof EntityType entity) {
            elements.add(storable(array, entity.key(value)));
        } else {
            elements.add(arrays[array] instanceof Object[] ? frozen(array, row, value) : value);
        }
    }
}
