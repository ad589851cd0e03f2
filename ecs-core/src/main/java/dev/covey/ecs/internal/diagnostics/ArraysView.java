package dev.covey.ecs.internal.diagnostics;

import dev.covey.ecs.ColumnView;
import dev.covey.ecs.internal.loop.Editor;
import dev.covey.ecs.internal.snapshot.ImageSize;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Objects;
import java.util.Optional;

/** Reads the arrays of a live column or of a snapshot's, without copying them. */
final class ArraysView implements ColumnView {
    private final String name;

    private final DataType<?> type;

    private final Object[] arrays;

    private final int size;

    private final Column<?> values;

    ArraysView(String name, TypeHandle<?> handle, Object[] arrays, int size, Column<?> values) {
        this.name = name;
        this.type = handle.type();
        this.arrays = arrays;
        this.size = size;
        this.values = values;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public DataType<?> type() {
        return type;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Object value(int row) {
        return values.get(Objects.checkIndex(row, size));
    }

    @Override
    public Object field(int field, int row) {
        Objects.checkIndex(row, size);
        return arrays[field] instanceof Object[] objects
                ? objects[row]
                : ColumnArrays.get(type.columns().get(field).type(), arrays[field], row);
    }

    @Override
    @SuppressWarnings(
            "ReferenceEquality") // Stored values are immutable, so most that did not change are the same object.
    public boolean isSame(int field, int row, ColumnView other, int otherRow) {
        Object mine = arrays[field];
        Object theirs = ((ArraysView) other).arrays[field];
        if (mine instanceof float[] floats) {
            return Float.compare(floats[row], ((float[]) theirs)[otherRow]) == 0;
        } else if (mine instanceof int[] ints) {
            return ints[row] == ((int[]) theirs)[otherRow];
        } else if (mine instanceof long[] longs) {
            return longs[row] == ((long[]) theirs)[otherRow];
        }
        Object one = field(field, row);
        Object another = other.field(field, otherRow);
        ValueType fieldType = type.columns().get(field).type();
        return one == another || (fieldType.kind() != Kind.OPAQUE && fieldType.compare(one, another) == 0);
    }

    @Override
    public long bytes() {
        return ImageSize.ofArrays(type, arrays);
    }

    @Override
    public Optional<String> editObstacle() {
        return Editor.obstacle(type);
    }
}
