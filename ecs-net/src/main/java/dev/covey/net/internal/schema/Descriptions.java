package dev.covey.net.internal.schema;

import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashSet;
import java.util.Set;

/** Spells types out, so that two sides whose spellings agree can read each other's values. */
final class Descriptions {
    private Descriptions() {}

    static String of(ValueType type) {
        return of(type, new HashSet<>());
    }

    /** Spells a number the same way on every JDK, which {@code Double.toString} does not. */
    static String number(double value) {
        return new BigDecimal(value)
                .round(new MathContext(15))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String of(ValueType type, Set<String> seen) {
        if (type instanceof CollectionType collection) {
            return (type.kind() == Kind.SET ? "Set<" : "List<") + of(collection.element(), seen) + ">";
        } else if (type instanceof MapType map) {
            return "Map<" + of(map.key(), seen) + ", " + of(map.value(), seen) + ">";
        } else if (!seen.add(type.name())) {
            return type.name();
        } else if (type instanceof EnumType constants) {
            return type.name() + constants.constantNames();
        } else if (type instanceof SealedType sealed) {
            return type.name()
                    + sealed.variants().stream()
                            .map(variant -> of(variant, seen))
                            .toList();
        } else if (type instanceof RecordType record) {
            return type.name()
                    + record.fields().stream()
                            .map(field -> of(field.type(), seen) + " " + field.name())
                            .toList();
        }
        return type.name();
    }
}
