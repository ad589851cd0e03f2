package dev.covey.ecs.internal.index;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * Gives keys that hold the same numbers one <i>normal form</i>, since {@code equals} tells {@code -0.0} from {@code 0.0}, and a
 * decimal {@code 1.0} from {@code 1.00}.
 */
final class KeyForm {
    private static final int MANY_ZEROS = 32;

    private final IndexedField field;
    private final boolean varies;

    /** Refuses a field that cannot be a key. The processor does so sooner, but does not see types that are made at run time. */
    KeyForm(IndexedField field) {
        this.field = field;
        varies = inspect(field.type(), new HashSet<>());
    }

    /** Returns whether any key differs from its normal form. */
    boolean varies() {
        return varies;
    }

    Object normal(Object key) {
        return varies ? normal(field.type(), key) : key;
    }

    private static Object normal(ValueType type, Object value) {
        if (type instanceof SealedType sealed) {
            return normal(sealed.variantOf(value), value);
        } else if (type instanceof RecordType record) {
            Object[] parts = record.deconstruct(value);
            for (int i = 0; i < parts.length; i++) {
                parts[i] = normal(record.fields().get(i).type(), parts[i]);
            }
            return record.construct(parts);
        } else if (type instanceof CollectionType optional && value instanceof Optional<?> present) {
            return present.map(element -> normal(optional.element(), element));
        } else if (value instanceof OptionalDouble number && number.orElse(1) == 0) {
            return OptionalDouble.of(0);
        } else if (value instanceof BigDecimal decimal) {
            return withoutTrailingZeros(decimal);
        } else if (value instanceof Float number && number == 0) {
            return 0f;
        }
        return value instanceof Double number && number == 0 ? (Object) 0d : value;
    }

    // The JDK strips one zero at a time, which for the longest numbers takes most of a second.
    private static BigDecimal withoutTrailingZeros(BigDecimal decimal) {
        BigDecimal rest = decimal;
        for (int zeros = Integer.highestOneBit(decimal.precision()); zeros >= MANY_ZEROS; zeros /= 2) {
            BigDecimal shorter = rest.setScale(rest.scale() - zeros, RoundingMode.DOWN);
            rest = shorter.compareTo(rest) == 0 ? shorter : rest;
        }
        return rest.stripTrailingZeros();
    }

    private boolean inspect(ValueType type, Set<ValueType> seen) {
        boolean found = false;
        if (!seen.add(type)) {
            return false;
        } else if (type instanceof RecordType record) {
            for (Field part : record.fields()) {
                found |= inspect(part.type(), seen);
            }
        } else if (type instanceof SealedType sealed) {
            for (ValueType variant : sealed.variants()) {
                found |= inspect(variant, seen);
            }
        }
        return switch (type.kind()) {
            case FLOAT, DOUBLE, BIG_DECIMAL -> true;
            case OPTIONAL -> inspect(((CollectionType) type).element(), seen);
            case LIST, SET, LINKED_SET, MAP, LINKED_MAP, BIT_SET, CODED, OPAQUE ->
                throw new ConfigurationException(field + " cannot be indexed, as it holds " + type
                        + ". Index a number, string, enum or entity, or a record of those.");
            default -> found;
        };
    }
}
