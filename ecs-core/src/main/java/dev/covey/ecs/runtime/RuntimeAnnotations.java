package dev.covey.ecs.runtime;

import dev.covey.ecs.Indexed;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.AnnotationType;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.ScalarType;
import java.lang.annotation.Annotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Spells out an annotation as the processor does, with every member present and of its declared type. */
final class RuntimeAnnotations {
    private RuntimeAnnotations() {}

    static void add(
            String subject, Class<? extends Annotation> annotation, Map<String, ?> given, List<AnnotationValues> all) {
        String use = "The @" + annotation.getSimpleName() + " of " + subject;
        AnnotationType declared = AnnotationType.of(annotation);
        if (declared.name().matches("dev\\.covey\\.ecs\\.[^.]+") && annotation != Indexed.class) {
            throw new InvalidDataException(use + " would have no effect. Use the builder's own methods.");
        }
        if (all.stream().anyMatch(other -> other.is(annotation))) {
            throw new InvalidDataException(use + " is given twice. Remove one.");
        }
        Map<String, Object> members = new HashMap<>();
        for (Map.Entry<String, Class<?>> member : new TreeMap<>(declared.members()).entrySet()) {
            String name = member.getKey();
            Object value = given.containsKey(name)
                    ? given.get(name)
                    : declared.defaults().get(name);
            ScalarType type = ScalarType.of(member.getValue())
                    .orElseThrow(() -> new InvalidDataException(
                            use + " cannot be made at run time, as " + name + " is no primitive or String."));
            if (value == null) {
                throw new InvalidDataException(use + " needs a value for " + name + ".");
            }
            members.put(name, FieldTypes.fit(subject + "@" + annotation.getSimpleName(), new Field(name, type), value));
        }
        for (String name : given.keySet()) {
            if (!members.containsKey(name)) {
                throw new InvalidDataException(
                        use + " has no member " + Text.printable(name, RuntimeType.MAX_NAME_LENGTH) + ". It has "
                                + members.keySet().stream().sorted().toList() + ".");
            }
        }
        all.add(new AnnotationValues(declared.name(), members));
    }
}
