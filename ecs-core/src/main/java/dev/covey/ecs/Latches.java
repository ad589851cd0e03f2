package dev.covey.ecs;

import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import java.util.stream.IntStream;

/** Keeps the {@link Latched} presses of an input until a tick has seen them, and releases them afterwards. */
final class Latches {
    private static final ClassValue<int[]> FIELDS = new ClassValue<>() {
        @Override
        protected int[] computeValue(Class<?> input) {
            RecordType type = typeOf(input);
            return IntStream.range(0, type.fields().size())
                    .filter(field -> type.fieldAnnotation(field, Latched.class).isPresent())
                    .toArray();
        }
    };

    private Latches() {}

    /** Returns the later value, with the presses of the earlier one too. */
    static Object merge(Object earlier, Object later) {
        RecordType type = typeOf(later.getClass());
        Object[] before = type.deconstruct(earlier);
        Object[] values = type.deconstruct(later);
        for (int field : FIELDS.get(later.getClass())) {
            values[field] = values[field].equals(released(type, field)) ? before[field] : values[field];
        }
        return type.construct(values);
    }

    /** Releases the presses of every player in a cell. */
    static void release(Cell cell) {
        boolean hasLatches = FIELDS.get(cell.type().javaClass()).length > 0;
        for (int player = 0; hasLatches && player < cell.rows(); player++) {
            Object value = cell.data().column().get(player);
            Object released = released(value);
            if (released != value) {
                cell.set(player, released);
            }
        }
    }

    /** Returns a value without its presses: the very same object if it has none. */
    static Object released(Object value) {
        RecordType type = typeOf(value.getClass());
        Object[] values = type.deconstruct(value);
        boolean pressed = false;
        for (int field : FIELDS.get(value.getClass())) {
            pressed |= !values[field].equals(released(type, field));
            values[field] = released(type, field);
        }
        return pressed ? type.construct(values) : value;
    }

    /** Returns false, or an enum's first constant. */
    private static Object released(RecordType type, int field) {
        return type.fields().get(field).type().initialValue();
    }

    private static RecordType typeOf(Class<?> input) {
        return (RecordType) Bindings.require(input, Trait.INPUT).type().valueType();
    }
}
