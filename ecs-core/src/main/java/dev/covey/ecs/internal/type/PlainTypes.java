package dev.covey.ecs.internal.type;

import dev.covey.ecs.Derived;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.StableName;
import dev.covey.ecs.Transient;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.OpaqueType;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Describes, from their annotations, the classes and enums for which no code is generated. */
public final class PlainTypes {
    private PlainTypes() {}

    public static <T> DataType<T> describe(Class<T> type) {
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

    public static EnumType describeEnum(Class<?> type) {
        List<Object> constants = List.of((Object[]) type.getEnumConstants());
        return new EnumType(
                nameOf(type),
                constants,
                constants.stream().map(constant -> nameOf((Enum<?>) constant)).toList());
    }

    public static boolean isTransient(Class<?> type) {
        return type.isAnnotationPresent(Transient.class);
    }

    public static String nameOf(Class<?> type) {
        StableName pinned = type.getAnnotation(StableName.class);
        return pinned != null ? pinned.value() : Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
    }

    public static String nameOf(Enum<?> constant) {
        try {
            StableName pinned =
                    constant.getDeclaringClass().getField(constant.name()).getAnnotation(StableName.class);
            return pinned != null ? pinned.value() : constant.name();
        } catch (NoSuchFieldException e) {
            return constant.name(); // A shrinker renamed the field.
        }
    }
}
