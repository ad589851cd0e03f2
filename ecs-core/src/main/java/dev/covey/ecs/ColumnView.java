package dev.covey.ecs;

import dev.covey.ecs.internal.snapshot.ImageSize;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.Column;
import dev.covey.ecs.spi.TypeBinding;
import java.util.Objects;
import java.util.Optional;

/**
 * The values of one type in a {@link WorldView}. Fields are numbered as in {@link DataType#columns}. It reads
 * {@linkplain Trait#SECRET secret} types like any other, so a tool must hold those back itself.
 */
public final class ColumnView {
    private final String name;
    private final DataType<?> type;
    private final Object[] arrays;
    private final int size;
    private final Column<?> values;

    ColumnView(String name, TypeBinding<?> binding, Object[] arrays, int size, Column<?> values) {
        this.name = name;
        this.type = binding.type();
        this.arrays = arrays;
        this.size = size;
        this.values = values;
    }

    /** Returns the stable name under which it is stored. */
    public String name() {
        return name;
    }

    /** Returns the type of its values. */
    public DataType<?> type() {
        return type;
    }

    /** Returns the number of rows. */
    public int size() {
        return size;
    }

    /** Returns the value in a row. */
    public Object value(int row) {
        return values.get(Objects.checkIndex(row, size));
    }

    /** Returns one field of the value in a row. */
    public Object field(int field, int row) {
        Objects.checkIndex(row, size);
        return arrays[field] instanceof Object[] objects
                ? objects[row]
                : ColumnArrays.get(type.columns().get(field).type(), arrays[field], row);
    }

    /** Returns whether a field is the same in a row here and in a row of another column of this type. It boxes nothing. */
    @SuppressWarnings(
            "ReferenceEquality") // Stored values are immutable, so most that did not change are the same object.
    public boolean isSame(int field, int row, ColumnView other, int otherRow) {
        Object mine = arrays[field];
        Object theirs = other.arrays[field];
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

    /** Returns the memory that its arrays have reserved, counting 4 bytes for a reference. */
    public long bytes() {
        return ImageSize.ofArrays(type, arrays);
    }

    /** Returns why {@link Diagnostics#edit} refuses every field of this type, if it does. */
    public Optional<String> editObstacle() {
        return Editor.obstacle(type);
    }
}
