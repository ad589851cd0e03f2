package dev.covey.ecs.internal.storage;

import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.ValueType;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;

/** Facts about the arrays that hold a type. */
public final class ColumnArrays {
    private ColumnArrays() {}

    public static Object[] create(List<Field> fields, int length) {
        Object[] arrays = new Object[fields.size()];
        for (int i = 0; i < arrays.length; i++) {
            arrays[i] = Array.newInstance(fields.get(i).type().kind().columnElement(), length);
        }
        return arrays;
    }

    /** Returns a copy of another length. For the common types the JIT then skips zeroing the part that it is about to overwrite. */
    static Object copyOf(Object array, int length) {
        if (array instanceof float[] floats) {
            return Arrays.copyOf(floats, length);
        } else if (array instanceof int[] ints) {
            return Arrays.copyOf(ints, length);
        } else if (array instanceof long[] longs) {
            return Arrays.copyOf(longs, length);
        }
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, Math.min(length, Array.getLength(array)));
        return copy;
    }

    /** Returns whether the world holds the game's own object, which the game can alter without telling it. */
    public static boolean isHeldByReference(DataType<?> type) {
        Kind kind = type.valueType().kind();
        return kind == Kind.OPAQUE || kind == Kind.CODED;
    }

    /** Returns the value in one row of one field's array. */
    public static Object get(ValueType type, Object array, int row) {
        if (type instanceof EnumType constants) {
            return constants.constants().get(((int[]) array)[row]);
        }
        return type instanceof EntityType entity ? entity.handle(((long[]) array)[row]) : Array.get(array, row);
    }

    public static int bytesPerRow(ValueType type) {
        return switch (type.kind()) {
            case BOOLEAN, BYTE -> 1;
            case SHORT, CHAR -> 2;
            case LONG, DOUBLE, ENTITY -> 8;
            default -> 4;
        };
    }
}
