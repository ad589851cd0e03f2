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
        int[] latched = FIELDS.get(cell.type().javaClass());
        RecordType type = (RecordType) cell.type().valueType();
        for (int player = 0; latched.length > 0 && player < cell.rows(); player++) {
            Object[] values = type.deconstruct(cell.data().column().get(player));
            boolean pressed = false;
            for (int field : latched) {
                pressed |= !values[field].equals(released(type, field));
                values[field] = released(type, field);
            }
            if (pressed) {
                cell.set(player, type.construct(values));
            }
        }
    }

    /** Returns false, or an enum's first constant. */
    private static Object released(RecordType type, int field) {
        return type.fields().get(field).type().initialValue();
    }

    private static RecordType typeOf(Class<?> input) {
        return (RecordType) Bindings.require(input, Trait.INPUT).type().valueType();
    }
}
