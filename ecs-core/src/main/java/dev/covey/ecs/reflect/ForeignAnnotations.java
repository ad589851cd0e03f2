package dev.covey.ecs.reflect;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/** Reads the declaration of an annotation from another library, for which nothing was generated. */
final class ForeignAnnotations {
    private ForeignAnnotations() {}

    static AnnotationType describe(Class<? extends Annotation> annotation) {
        Map<String, Class<?>> members = new HashMap<>();
        Map<String, Object> defaults = new HashMap<>();
        for (Method member : annotation.getDeclaredMethods()) {
            boolean scalar = ScalarType.of(member.getReturnType()).isPresent();
            members.put(member.getName(), scalar ? member.getReturnType() : Object.class);
            if (scalar && member.getDefaultValue() != null) {
                defaults.put(member.getName(), member.getDefaultValue());
            }
        }
        return new AnnotationType(annotation.getName(), members, defaults);
    }
}
