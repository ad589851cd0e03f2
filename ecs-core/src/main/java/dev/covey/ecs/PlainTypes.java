package dev.covey.ecs;

import dev.covey.ecs.internal.storage.Cells;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.OpaqueType;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Describes, from their annotations, the classes and enums for which no code is generated. */
final class PlainTypes {
    private PlainTypes() {}

    static <T> DataType<T> describe(Class<T> type) {
        List<Trait> traits = new ArrayList<>(List.of(Trait.RESOURCE));
        if (type.isAnnotationPresent(Transient.class)) {
            traits.add(Trait.TRANSIENT);
        }
        if (type.isAnnotationPresent(Derived.class)) {
            traits.add(Trait.DERIVED);
        }
        if (type.isAnnotationPresent(Shareable.class)) {
            traits.add(Trait.SHAREABLE);
        }
        return new DataType<>(type, new OpaqueType(nameOf(type)), traits.toArray(Trait[]::new));
    }

    /** Throws if a class is other data, or is a record with no annotation, whose {@link Resource} was likely forgotten. */
    static void requireResource(Class<?> type) {
        Cells.resourceBinding(PlainTypes::describe, type);
    }

    static EnumType describeEnum(Class<?> type) {
        List<Object> constants = List.of((Object[]) type.getEnumConstants());
        return new EnumType(
                nameOf(type),
                constants,
                constants.stream().map(constant -> nameOf((Enum<?>) constant)).toList());
    }

    static String nameOf(Class<?> type) {
        StableName pinned = type.getAnnotation(StableName.class);
        return pinned != null ? pinned.value() : Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
    }

    static String nameOf(Enum<?> constant) {
        try {
            StableName pinned =
                    constant.getDeclaringClass().getField(constant.name()).getAnnotation(StableName.class);
            return pinned != null ? pinned.value() : constant.name();
        } catch (NoSuchFieldException e) {
            return constant.name(); // A shrinker renamed the field.
        }
    }
}
