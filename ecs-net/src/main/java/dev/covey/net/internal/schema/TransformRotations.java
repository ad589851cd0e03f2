package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Transform3;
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
        if (record.name().equals(Transform2.class.getName())) {
            return AnnotationValues.of(Quantize.Angle.class.getName())
                    .with("bits", BITS)
                    .with("min", -Math.PI)
                    .with("max", Math.PI);
        }
        return record.name().equals(Transform3.class.getName())
                ? AnnotationValues.of(Quantize.Rotation.class.getName()).with("bits", BITS)
                : null;
    }
}
