package dev.covey.ecs.internal.type;

import dev.covey.ecs.Latched;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Keeps the {@link Latched} presses of an input until a tick has seen them, and releases them afterwards. */
public final class Latches {
    // The places of the latched fields. Finding them takes a search, and they are needed for every player on every
    // tick.
    private static final Function<DataType<?>, int[]> FIELDS = Latches::findFields;

    private Latches() {}

    /** Returns the later value, with the presses of the earlier one too. */
    public static Object merge(Object earlier, Object later) {
        RecordType type = typeOf(later.getClass());
        Object[] before = type.deconstruct(earlier);
        Object[] values = type.deconstruct(later);
        for (int field : fieldsOf(later.getClass())) {
            values[field] = values[field].equals(released(type, field)) ? before[field] : values[field];
        }
        return type.construct(values);
    }

    public static boolean hasAny(DataType<?> input) {
        return fieldsOf(input.javaClass()).length > 0;
    }

    /** Returns a value without its presses: the very same object if it has none. */
    public static Object released(Object value) {
        RecordType type = typeOf(value.getClass());
        Object[] values = type.deconstruct(value);
        boolean pressed = false;
        for (int field : fieldsOf(value.getClass())) {
            pressed |= !values[field].equals(released(type, field));
            values[field] = released(type, field);
        }
        return pressed ? type.construct(values) : value;
    }

    /** Returns false, or an enum's first constant. */
    private static Object released(RecordType type, int field) {
        return type.fields().get(field).type().initialValue();
    }

    private static int[] findFields(DataType<?> input) {
        List<Field> fields = ((RecordType) input.valueType()).fields();
        return IntStream.range(0, fields.size())
                .filter(field -> fields.get(field).annotation(Latched.class).isPresent())
                .toArray();
    }

    private static int[] fieldsOf(Class<?> input) {
        return TypeHandles.require(input, Trait.INPUT).derived(FIELDS);
    }

    private static RecordType typeOf(Class<?> input) {
        return (RecordType) TypeHandles.require(input, Trait.INPUT).type().valueType();
    }
}
