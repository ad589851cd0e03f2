package dev.covey.ecs.internal.migration;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DynamicRecord;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The classes of foreign values, and the check that a step's result is one. A step is the game's code and may return
 * anything, so its result is rebuilt here before any later change relies on its type.
 */
final class SavedValues {
    private SavedValues() {}

    /** Returns the class of which every foreign value of a type is an instance. */
    static Class<?> classOf(ValueType type) {
        return switch (type.kind()) {
            case ENUM -> String.class;
            case RECORD -> DynamicRecord.class;
            case LIST -> List.class;
            case SET, LINKED_SET -> Set.class;
            case MAP, LINKED_MAP -> Map.class;
            case OPTIONAL -> Optional.class;
            case CODED -> byte[].class;
            case SEALED, OPAQUE -> Object.class;
            default -> type.initialValue().getClass();
        };
    }

    /** Returns what a step made as a value of exactly this type, or throws if it is not one. */
    static Object conform(ValueType type, @Nullable Object value, Change maker) {
        if (value == null || !classOf(type).isInstance(value)) {
            throw mismatch(type, value, maker);
        } else if (type instanceof EnumType constants) {
            int ordinal = constants.constantNames().indexOf(value);
            if (ordinal < 0) {
                throw mismatch(type, value, maker);
            }
            return constants.constants().get(ordinal);
        } else if (type instanceof RecordType record) {
            return record.construct(record.fields().stream()
                    .map(field -> conform(field.type(), ((DynamicRecord) value).get(field.name(), Object.class), maker))
                    .toArray());
        } else if (type instanceof SealedType sealed) {
            return conform(variantOf(sealed, value, maker), value, maker);
        } else if (type instanceof CollectionType collection) {
            return collection.construct(
                    (value instanceof Optional<?> optional ? optional.stream() : ((Collection<?>) value).stream())
                            .map(element -> conform(collection.element(), element, maker))
                            .toList());
        } else if (type instanceof MapType map) {
            return map.convert(
                    (Map<?, ?>) value,
                    key -> conform(map.key(), key, maker),
                    each -> conform(map.value(), each, maker));
        }
        return type instanceof CodedType coded ? coded.decode((byte[]) value) : type.freeze(value);
    }

    private static ValueType variantOf(SealedType sealed, Object value, Change maker) {
        Predicate<ValueType> fits = value instanceof DynamicRecord record
                ? variant -> variant.name().equals(record.type().name())
                : variant -> variant instanceof EnumType constants
                        && constants.constantNames().contains(value);
        // Two enums may share a constant's name. One that the step passed on is still the very object that it was
        // given.
        return sealed.variants().stream()
                .filter(fits)
                .max(Comparator.comparing(
                        variant -> variant instanceof EnumType constants && holdsSame(constants, value)))
                .orElseThrow(() -> mismatch(sealed, value, maker));
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean holdsSame(EnumType constants, Object value) {
        return constants.constants().stream().anyMatch(constant -> constant == value);
    }

    private static FormatException mismatch(ValueType type, @Nullable Object value, Change maker) {
        return new FormatException(maker.call() + " gave "
                + (value == null ? "null" : "the " + value.getClass().getSimpleName() + " " + value) + ", which is no "
                + type);
    }
}
