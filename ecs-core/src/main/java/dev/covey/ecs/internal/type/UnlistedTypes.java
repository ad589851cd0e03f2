package dev.covey.ecs.internal.type;

import dev.covey.ecs.Derived;
import dev.covey.ecs.Shareable;
import dev.covey.ecs.StableName;
import dev.covey.ecs.Transient;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.internal.registry.Listing;
import dev.covey.ecs.internal.registry.ShrinkerTraces;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.PlainType;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/**
 * Describes, from its class file, a class that generated code cannot name: a private or local one, or one from a library that was built
 * without the processor. Where a tool has changed the class files, their names are refused.
 */
final class UnlistedTypes {
    private UnlistedTypes() {}

    static PlainType describe(Class<?> type) {
        List<Trait> traits = new ArrayList<>();
        if (type.isAnnotationPresent(Transient.class)) {
            traits.add(Trait.TRANSIENT);
        }
        if (type.isAnnotationPresent(Derived.class)) {
            traits.add(Trait.DERIVED);
        }
        if (type.isAnnotationPresent(Shareable.class)) {
            traits.add(Trait.SHAREABLE);
        }
        List<String> constantNames = new ArrayList<>();
        List<AnnotationValues> annotations = new ArrayList<>();
        if (type.isEnum()) {
            Object[] constants = type.getEnumConstants();
            if (constants == null) {
                throw changed(type);
            }
            for (Object constant : constants) {
                constantNames.add(nameOf((Enum<?>) constant));
            }
            for (Annotation annotation : type.getAnnotations()) {
                annotations.add(valuesOf(annotation));
            }
        }
        return new PlainType(nameOf(type), traits, constantNames, annotations, List.of());
    }

    static void requireUnchanged(Class<?> type) {
        if (mayBeChanged(type)) {
            throw changed(type);
        }
    }

    /** Returns whether a class's name or annotations may not be those in its source. */
    static boolean mayBeChanged(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader != null
                && (!Witness.class.isAnnotationPresent(Transient.class) || ShrinkerTraces.areOn(type, loader));
    }

    private static ConfigurationException changed(Class<?> type) {
        return new ConfigurationException("Saves and digests need the name and annotations of " + type.getName()
                + ", which this build may have changed, and Covey generated nothing for it. Declare it outside any method,"
                + " not private, and in code that ecs-processor compiles. " + Listing.SHRINKER_FIX);
    }

    private static String nameOf(Class<?> type) {
        StableName pinned = type.getAnnotation(StableName.class);
        String canonical = type.getCanonicalName();
        return pinned != null ? pinned.value() : canonical != null ? canonical : type.getName();
    }

    private static String nameOf(Enum<?> constant) {
        try {
            StableName pinned =
                    constant.getDeclaringClass().getField(constant.name()).getAnnotation(StableName.class);
            return pinned != null ? pinned.value() : constant.name();
        } catch (NoSuchFieldException renamed) {
            throw changed(constant.getDeclaringClass());
        }
    }

    /** Gives the members that are primitives or strings, as all that Covey's own modules read are. */
    private static AnnotationValues valuesOf(Annotation annotation) {
        Class<? extends Annotation> type = annotation.annotationType();
        AnnotationValues values = AnnotationValues.of(type.getName());
        for (Method member : type.getDeclaredMethods()) {
            if (member.getReturnType().isPrimitive() || member.getReturnType() == String.class) {
                try {
                    values = values.with(member.getName(), member.invoke(annotation));
                } catch (ReflectiveOperationException hidden) {
                    // The annotation is not public, so it is not one of Covey's.
                }
            }
        }
        return values;
    }

    /** It loses its annotation wherever a tool may have removed the game's. */
    @Transient
    private static final class Witness {}
}
