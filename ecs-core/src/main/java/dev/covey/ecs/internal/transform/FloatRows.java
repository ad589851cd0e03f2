package dev.covey.ecs.internal.transform;

import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves the values of components that hold only floats between their rows, arrays and records. */
final class FloatRows {
    private FloatRows() {}

    static float[] newArray(ComponentInfo component) {
        return new float[component.type().columns().size()];
    }

    /** Fills an array from a row of a column that is known to exist, and returns it. */
    static float[] read(@Nullable ColumnData column, int row, float[] value) {
        Object[] arrays = Objects.requireNonNull(column).arrays();
        for (int i = 0; i < value.length; i++) {
            value[i] = ((float[]) arrays[i])[row];
        }
        return value;
    }

    /** Stores a value if it differs, so that change filters see only what has moved. */
    static void write(ColumnData column, int row, float[] value) {
        Object[] arrays = column.arrays();
        int differences = 0;
        for (int i = 0; i < value.length; i++) {
            float[] array = (float[]) arrays[i];
            differences |= Float.floatToIntBits(array[row]) ^ Float.floatToIntBits(value[i]);
            array[row] = value[i];
        }
        if (differences != 0) {
            column.stamp(row, false);
        }
    }

    static Object toRecord(ComponentInfo component, float[] value) {
        Object[] fields = new Object[value.length];
        for (int i = 0; i < value.length; i++) {
            fields[i] = value[i];
        }
        return component.type().fromColumns(fields);
    }

    /** Fills an array from a record, and returns it. */
    static float[] fromRecord(ComponentInfo component, Object record, float[] value) {
        ColumnData staging = component.staging(false);
        staging.column().set(0, record);
        return read(staging, 0, value);
    }
}
