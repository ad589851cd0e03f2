package dev.covey.processor.internal.model;

import dev.covey.processor.internal.model.ValueShape.EntityShape;
import dev.covey.processor.internal.model.ValueShape.EnumShape;
import dev.covey.processor.internal.model.ValueShape.FieldShape;
import dev.covey.processor.internal.model.ValueShape.RecordShape;
import dev.covey.processor.internal.model.ValueShape.ScalarShape;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A component, resource, message, input or bundle.
 *
 * @param shape opaque for a hand-written type, and for a transient one that Covey cannot look into
 * @param records every record within the shape, in the order in which they were met
 * @param requirements for this type and each that it requires, however indirectly, what {@code @Requires} lists
 */
public record DataDeclaration(
        SourceClass source,
        GameClass type,
        DataRole role,
        ValueShape shape,
        List<RecordShape> records,
        List<AnnotationUse> annotations,
        Map<GameClass, List<GameClass>> requirements) {
    /** Returns the components that a type in {@link #requirements} lists. */
    public List<GameClass> requiredBy(GameClass component) {
        return requirements.getOrDefault(component, List.of());
    }

    /** Returns the record or enum that gets generated columns, if there is one. */
    public Optional<ValueShape> columns() {
        boolean flattens = shape instanceof RecordShape record && (role != DataRole.MESSAGE || isPlain(record));
        return flattens || shape instanceof EnumShape ? Optional.of(shape) : Optional.empty();
    }

    /** Returns the record or enum that gets views, if there is one. */
    public Optional<ValueShape> views() {
        return columns().filter(stored -> type.isState());
    }

    // Putting such a record together again gives an equal one, and runs none of the game's code.
    private static boolean isPlain(RecordShape record) {
        return !record.validates()
                && record.fields().stream()
                        .map(FieldShape::shape)
                        .allMatch(field -> field instanceof ScalarShape
                                || field instanceof EnumShape
                                || field instanceof EntityShape
                                || (field instanceof RecordShape inner && isPlain(inner)));
    }
}
