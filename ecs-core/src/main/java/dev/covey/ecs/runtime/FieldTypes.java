package dev.covey.ecs.runtime;

import dev.covey.ecs.Entity;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.reflect.TypeText;
import dev.covey.ecs.reflect.ValueType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that a run-time field can have, and the check that the compiler makes for a record: that a value is of its field's type. */
final class FieldTypes {
    private static final int MAX_NESTING = 8;
    private static final int MAX_QUOTED_CHARS = 200;
    private static final Set<Kind> NO_KEYS =
            Set.of(Kind.LIST, Kind.SET, Kind.LINKED_SET, Kind.MAP, Kind.LINKED_MAP, Kind.BIT_SET);

    private FieldTypes() {}

    static void requireSupported(String owner, Field field) {
        String path = owner + "." + field.name();
        leavesOf(path, field.type(), 0).forEach(leaf -> {
            if (leaf instanceof EnumType choices) {
                requireChoiceCount(path, choices.constants().size());
            } else if (!(leaf instanceof ScalarType || leaf instanceof StandardType) && leaf != Entity.TYPE) {
                throw new InvalidDataException(path + " cannot hold a " + leaf
                        + ". Use a primitive, String, Entity or choice, or a list, set or map of those.");
            }
        });
    }

    /** Refuses what the processor refuses as the key of an index. */
    static void requireIndexable(String subject, ValueType type) {
        if (type.kind() == Kind.OPTIONAL && type instanceof CollectionType optional) {
            requireIndexable(subject, optional.element());
        } else if (NO_KEYS.contains(type.kind())) {
            throw new InvalidDataException(subject + " cannot be indexed, as it holds " + type
                    + ". Index a number, string, choice or entity.");
        }
    }

    static void requireChoiceCount(String path, int count) {
        if (count < 1 || count > RuntimeType.MAX_CHOICES) {
            throw new LimitException(path + " has choices=" + count + ", which is outside 1.." + RuntimeType.MAX_CHOICES
                    + ". For any text, use a String.");
        }
    }

    /** Returns what is equal for two fields just if they take the same values. Two enums of one name may be different classes. */
    static Object identityOf(Field field) {
        return List.of(
                field.name(),
                field.annotations(),
                TypeText.of(field.type()),
                field.type().initialValue().getClass(),
                leavesOf(field.name(), field.type(), 0)
                        .map(leaf -> leaf instanceof EnumType choices ? choices.constants() : List.of())
                        .toList());
    }

    /** Returns a value in the stored form of a field's type, or throws. */
    static Object fit(String owner, Field field, @Nullable Object value) {
        return fit(owner, field, field.type(), value);
    }

    private static Object fit(String owner, Field field, ValueType type, @Nullable Object value) {
        Object fitted = value == null ? null : convert(owner, field, type, value);
        if (fitted == null) {
            String given = value == null
                    ? "null"
                    : "the " + value.getClass().getSimpleName() + " "
                            + Text.printable(value.toString(), MAX_QUOTED_CHARS);
            String wanted = type instanceof EnumType choices
                    ? "one of " + Text.printable(choices.constantNames().toString(), MAX_QUOTED_CHARS)
                    : "a value of type " + type;
            throw new InvalidDataException(
                    "Cannot store " + given + " in " + owner + "." + field.name() + ". Give " + wanted + ".");
        }
        return fitted;
    }

    private static @Nullable Object convert(String owner, Field field, ValueType type, Object value) {
        if (type instanceof ScalarType || type instanceof StandardType) {
            if (value.getClass() == type.initialValue().getClass()) {
                return value;
            }
            return type instanceof ScalarType && value instanceof Number number ? number(type.kind(), number) : null;
        } else if (type instanceof EntityType) {
            return value instanceof Entity ? value : null;
        } else if (type instanceof EnumType choices) {
            int index = value instanceof String
                    ? choices.constantNames().indexOf(value)
                    : choices.constants().indexOf(value);
            return index < 0 ? null : choices.constants().get(index);
        } else if (type instanceof CollectionType collection) {
            return elements(owner, field, collection, value);
        } else if (type instanceof MapType map) {
            return value instanceof Map<?, ?> entries
                    ? map.convert(
                            entries,
                            key -> fit(owner, field, map.key(), key),
                            each -> fit(owner, field, map.value(), each))
                    : null;
        }
        // A compiled type's field, which its column checks.
        return value;
    }

    private static @Nullable Object elements(String owner, Field field, CollectionType type, Object value) {
        Collection<?> given;
        try {
            given = value instanceof Collection<?> collection && type.kind() != Kind.OPTIONAL
                    ? collection
                    : type.elements(value);
        } catch (ClassCastException noCollection) {
            return null;
        }
        List<Object> fitted = new ArrayList<>(given.size());
        for (Object element : given) {
            fitted.add(fit(owner, field, type.element(), element));
        }
        return type.construct(fitted);
    }

    // Scripts often have only one type of number. So a fraction is rounded to a float, but a whole number is never
    // altered.
    private static @Nullable Object number(Kind kind, Number number) {
        if (kind == Kind.DOUBLE) {
            return number.doubleValue();
        } else if (kind == Kind.FLOAT) {
            boolean overflows = Float.isInfinite(number.floatValue()) && !Double.isInfinite(number.doubleValue());
            return overflows ? null : number.floatValue();
        }
        try {
            BigDecimal exact = number instanceof Double || number instanceof Float
                    ? new BigDecimal(number.doubleValue())
                    : new BigDecimal(number.toString());
            return switch (kind) {
                case BYTE -> (Object) exact.byteValueExact();
                case SHORT -> (Object) exact.shortValueExact();
                case INT -> (Object) exact.intValueExact();
                case LONG -> (Object) exact.longValueExact();
                default -> null;
            };
        } catch (ArithmeticException | NumberFormatException inexact) {
            return null;
        }
    }

    private static Stream<ValueType> leavesOf(String path, ValueType type, int depth) {
        if (depth > MAX_NESTING) {
            throw new LimitException(
                    path + " nests collections too deeply: limit=" + MAX_NESTING + ". Link entities instead.");
        } else if (type.isMutable()) {
            throw new InvalidDataException(
                    path + " cannot hold a " + type + ", which can be changed in place. Use a plain list, set or map.");
        } else if (type instanceof CollectionType collection) {
            return leavesOf(path, collection.element(), depth + 1);
        } else if (type instanceof MapType map) {
            return Stream.concat(leavesOf(path, map.key(), depth + 1), leavesOf(path, map.value(), depth + 1));
        }
        return Stream.of(type);
    }
}
