package dev.covey.ecs.reflect;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;

/**
 * A named part of a value: a record's field, or one column of a {@link DataType}.
 *
 * @param name the stable name; for a column of a nested record, the path to it, such as {@code bounds.min.x}
 * @param type the type of its values
 * @param annotations those that are kept at run time; a field that was read from a file has none
 */
public record Field(String name, ValueType type, List<AnnotationValues> annotations) {
    /** Copies the annotations. */
    public Field {
        annotations = List.copyOf(annotations);
    }

    /** Describes a field that has no annotations. */
    public Field(String name, ValueType type) {
        this(name, type, List.of());
    }

    /** Returns a copy with these annotations. */
    public Field withAnnotations(AnnotationValues... given) {
        return new Field(name, type, List.of(given));
    }

    /** Returns one of its annotations. */
    public Optional<AnnotationValues> annotation(Class<? extends Annotation> annotation) {
        return AnnotationValues.find(annotations, annotation);
    }
}
