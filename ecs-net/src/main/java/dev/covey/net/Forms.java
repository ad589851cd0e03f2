package dev.covey.net;

import dev.covey.ecs.World;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.net.internal.schema.AngleLeaf;
import dev.covey.net.internal.schema.Form;
import dev.covey.net.internal.schema.Leaf;
import dev.covey.net.internal.schema.Numbers;
import dev.covey.net.internal.schema.RangeLeaf;
import dev.covey.net.internal.schema.RotationLeaf;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@link Quantize} and its kin from a type. */
final class Forms {
    private static final ClassValue<Form> QUANTIZED = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> javaClass) {
            DataType<?> type = World.typeOf(javaClass);
            List<Leaf> leaves = new ArrayList<>();
            addLeaves(type.name(), type.valueType(), ruleOf(type.valueType()), false, leaves);
            return new Form(type, leaves);
        }
    };

    private static final ClassValue<Form> EXACT = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> javaClass) {
            return Form.exact(World.typeOf(javaClass));
        }
    };

    private Forms() {}

    static Form exact(Class<?> type) {
        return EXACT.get(type);
    }

    /**
     * Returns the form in which most clients get a type.
     *
     * @throws ConfigurationException if an annotation does not suit its field
     */
    static Form quantized(Class<?> type) {
        return QUANTIZED.get(type);
    }

    // A rule that comes from an enclosing record passes over the fields that are not numbers.
    private static void addLeaves(
            String path, ValueType type, @Nullable Annotation rule, boolean inherited, List<Leaf> leaves) {
        if (type instanceof RecordType record && !(rule instanceof Quantize.Rotation)) {
            for (int i = 0; i < record.fields().size(); i++) {
                Field field = record.fields().get(i);
                String fieldPath = path + "." + field.name();
                int index = i;
                Annotation own = only(fieldPath, kind -> record.fieldAnnotation(index, kind));
                Annotation nearest = own != null ? own : ruleOf(field.type());
                addLeaves(fieldPath, field.type(), nearest != null ? nearest : rule, own == null, leaves);
            }
            return;
        }
        try {
            boolean passedOver = inherited && !(type instanceof RecordType) && !Numbers.isNumber(type.kind());
            leaves.add(leafOf(type, passedOver ? null : rule));
        } catch (IllegalArgumentException e) {
            throw new ConfigurationException("The @Quantize on " + path + " cannot work: " + e.getMessage() + ".");
        }
    }

    private static Leaf leafOf(ValueType type, @Nullable Annotation rule) {
        if (rule instanceof Quantize range) {
            return new RangeLeaf(type.kind(), range.min(), range.max(), range.step());
        } else if (rule instanceof Quantize.Angle angle) {
            return new AngleLeaf(type.kind(), angle.bits(), angle.min(), angle.max());
        } else if (rule instanceof Quantize.Rotation rotation) {
            return RotationLeaf.of(type, rotation.bits());
        }
        return Form.exactLeaf(type);
    }

    private static @Nullable Annotation ruleOf(ValueType type) {
        return type instanceof RecordType record ? only(type.name(), record::annotation) : null;
    }

    private static @Nullable Annotation only(
            String path, Function<Class<? extends Annotation>, Optional<? extends Annotation>> lookup) {
        List<Annotation> rules = Stream.of(Quantize.class, Quantize.Angle.class, Quantize.Rotation.class)
                .<Annotation>flatMap(kind -> lookup.apply(kind).stream())
                .toList();
        if (rules.size() > 1) {
            throw new ConfigurationException(path + " is quantised in more than one way. Keep one of its annotations.");
        }
        return rules.isEmpty() ? null : rules.get(0);
    }
}
