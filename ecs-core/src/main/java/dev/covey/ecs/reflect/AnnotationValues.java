package dev.covey.ecs.reflect;

import dev.covey.ecs.error.MissingDataException;
import java.lang.annotation.Annotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An annotation on a type or a field, as the processor found it. It carries every annotation that is kept at run time, so a
 * plugin reads its own with no reflection:
 *
 * <pre>{@code
 * int period = World.typeOf(Health.class).annotation(Replicated.class)
 *         .map(replicated -> replicated.get("everyTicks", Integer.class))
 *         .orElse(1);
 * }</pre>
 *
 * @param type the annotation's binary name in the source
 * @param members every member, defaults included. A primitive is boxed, an array is a {@code List}, an annotation is another of
 *     these, and an enum constant or a class is its name.
 */
public record AnnotationValues(String type, Map<String, Object> members) {
    /** Copies the members. */
    public AnnotationValues {
        members = Map.copyOf(members);
    }

    /** Returns an annotation that has no members yet. */
    public static AnnotationValues of(String type) {
        return new AnnotationValues(type, Map.of());
    }

    /** Returns a copy with one more member. */
    public AnnotationValues with(String member, Object value) {
        Map<String, Object> more = new HashMap<>(members);
        more.put(member, value);
        return new AnnotationValues(type, more);
    }

    /** Returns whether this is a use of that annotation. */
    public boolean is(Class<? extends Annotation> annotation) {
        return type.equals(annotation.getName()) || type.equals(AnnotationType.nameOf(annotation));
    }

    /**
     * Returns a member. A primitive is asked for by its box.
     *
     * @throws MissingDataException if there is no such member of that class
     */
    public <T> T get(String member, Class<T> valueClass) {
        Object value = members.get(member);
        if (!valueClass.isInstance(value)) {
            throw new MissingDataException(
                    "@" + type + " has no member " + member + " of class " + valueClass.getSimpleName()
                            + ". Ask for a primitive by its box. If the member is new, recompile the class that has the annotation.");
        }
        return valueClass.cast(value);
    }

    static Optional<AnnotationValues> find(List<AnnotationValues> all, Class<? extends Annotation> annotation) {
        return all.stream().filter(each -> each.is(annotation)).findFirst();
    }
}
