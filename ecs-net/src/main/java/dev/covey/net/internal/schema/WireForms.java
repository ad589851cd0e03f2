package dev.covey.net.internal.schema;

import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.Quantize;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@link Quantize} and its kin from a type. */
public final class WireForms {
    private static final Function<DataType<?>, WireForm> QUANTIZED = WireForms::quantized;
    private static final Function<DataType<?>, WireForm> EXACT = WireForm::exact;

    private WireForms() {}

    public static WireForm exact(Class<?> type) {
        return exact(World.handleOf(type));
    }

    public static WireForm exact(TypeHandle<?> type) {
        return type.derived(EXACT);
    }

    /**
     * Returns the form in which most clients get a type.
     *
     * @throws ConfigurationException if an annotation does not suit its field
     */
    public static WireForm quantized(Class<?> type) {
        return quantized(World.handleOf(type));
    }

    public static WireForm quantized(TypeHandle<?> type) {
        return type.derived(QUANTIZED);
    }

    static WireForm quantized(DataType<?> type) {
        List<FieldEncoding> encodings = new ArrayList<>();
        addEncodings(type.name(), type.valueType(), ruleOf(type.valueType()), false, encodings);
        return new WireForm(type, encodings);
    }

    // A rule that comes from an enclosing record passes over the fields that are not numbers.
    private static void addEncodings(
            String path,
            ValueType type,
            @Nullable AnnotationValues rule,
            boolean inherited,
            List<FieldEncoding> encodings) {
        if (type instanceof RecordType record && (rule == null || !rule.is(Quantize.Rotation.class))) {
            for (Field field : record.fields()) {
                String fieldPath = path + "." + field.name();

                AnnotationValues declared = only(fieldPath, field::annotation);
                AnnotationValues own = declared != null ? declared : TransformRotations.ruleOf(record, field);
                AnnotationValues nearest = own != null ? own : ruleOf(field.type());
                addEncodings(fieldPath, field.type(), nearest != null ? nearest : rule, own == null, encodings);
            }
            return;
        }
        try {
            boolean passedOver = inherited && !(type instanceof RecordType) && !Numbers.isNumber(type.kind());
            encodings.add(encodingOf(type, passedOver ? null : rule));
        } catch (IllegalArgumentException e) {
            throw new ConfigurationException("The @Quantize on " + path + " cannot work: " + e.getMessage() + ".");
        }
    }

    private static FieldEncoding encodingOf(ValueType type, @Nullable AnnotationValues rule) {
        if (rule == null) {
            return WireForm.exactEncoding(type);
        } else if (rule.is(Quantize.Rotation.class)) {
            return RotationEncoding.of(type, rule.get("bits", Integer.class));
        }
        double min = rule.get("min", Double.class);
        double max = rule.get("max", Double.class);
        return rule.is(Quantize.Angle.class)
                ? new AngleEncoding(type.kind(), rule.get("bits", Integer.class), min, max)
                : new RangeEncoding(type.kind(), min, max, rule.get("step", Double.class));
    }

    private static @Nullable AnnotationValues ruleOf(ValueType type) {
        return type instanceof RecordType record ? only(type.name(), record::annotation) : null;
    }

    private static @Nullable AnnotationValues only(
            String path, Function<Class<? extends Annotation>, Optional<AnnotationValues>> lookup) {
        List<AnnotationValues> rules = Stream.of(Quantize.class, Quantize.Angle.class, Quantize.Rotation.class)
                .flatMap(kind -> lookup.apply(kind).stream())
                .toList();
        if (rules.size() > 1) {
            throw new ConfigurationException(path + " is quantised in more than one way. Keep one of its annotations.");
        }
        return rules.isEmpty() ? null : rules.get(0);
    }
}
