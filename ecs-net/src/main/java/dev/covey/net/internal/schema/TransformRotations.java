package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.AnnotationType;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.net.Quantize;
import org.jspecify.annotations.Nullable;

/** The annotations that core's transforms would have if core knew the network. Without them, a rotation would be blended the long way round. */
final class TransformRotations {
    private static final int BITS = 20;

    private TransformRotations() {}

    static @Nullable AnnotationValues ruleOf(RecordType record, Field field) {
        if (!field.name().equals("rotation")) {
            return null;
        }
        if (record.name().equals("dev.covey.ecs.transform.Transform2")) {
            return AnnotationValues.of(AnnotationType.nameOf(Quantize.Angle.class))
                    .with("bits", BITS)
                    .with("min", -Math.PI)
                    .with("max", Math.PI);
        }
        return record.name().equals("dev.covey.ecs.transform.Transform3")
                ? AnnotationValues.of(AnnotationType.nameOf(Quantize.Rotation.class))
                        .with("bits", BITS)
                : null;
    }
}
