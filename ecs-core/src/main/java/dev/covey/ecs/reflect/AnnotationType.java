package dev.covey.ecs.reflect;

import dev.covey.ecs.internal.registry.Registry;
import java.lang.annotation.Annotation;
import java.util.Map;

/**
 * An annotation's declaration, as the processor found it. Its names are those in the source, whatever a shrinker makes of them.
 *
 * @param name the annotation's binary name
 * @param members the class of each member that is a primitive or a string, and {@code Object} for each other one
 * @param defaults the default of each member that is a primitive or a string, and has one
 */
public record AnnotationType(String name, Map<String, Class<?>> members, Map<String, Object> defaults) {
    /** Copies the maps. */
    public AnnotationType {
        members = Map.copyOf(members);
        defaults = Map.copyOf(defaults);
    }

    /** Returns the declaration of an annotation. One that the processor has not compiled is read from its class. */
    public static AnnotationType of(Class<? extends Annotation> annotation) {
        return Registry.bindingOf(annotation) instanceof AnnotationType known
                ? known
                : ForeignAnnotations.describe(annotation);
    }

    /** Returns the name that {@link AnnotationValues#type} gives the uses of an annotation. */
    public static String nameOf(Class<? extends Annotation> annotation) {
        return Registry.bindingOf(annotation) instanceof AnnotationType known ? known.name() : annotation.getName();
    }
}
