package dev.covey.ecs.internal.format;

import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the types with a stable name that a type mentions. It walks without recursion, as a file may chain any number. */
public final class DeclaredTypes {
    private DeclaredTypes() {}

    /** Returns the records, enums, sealed interfaces and classes with a codec within a type, itself included. */
    public static List<ValueType> within(ValueType root) {
        List<ValueType> all = new ArrayList<>(List.of(root));
        Set<ValueType> seen = new HashSet<>(all);
        for (int i = 0; i < all.size(); i++) {
            partsOf(all.get(i)).filter(seen::add).forEach(all::add);
        }
        return all.stream()
                .filter(type -> type instanceof RecordType
                        || type instanceof EnumType
                        || type instanceof SealedType
                        || type instanceof CodedType)
                .toList();
    }

    private static Stream<ValueType> partsOf(ValueType type) {
        if (type instanceof RecordType record) {
            return record.fields().stream().map(Field::type);
        } else if (type instanceof SealedType sealed) {
            return sealed.variants().stream();
        } else if (type instanceof CollectionType collection) {
            return Stream.of(collection.element());
        }
        return type instanceof MapType map ? Stream.of(map.key(), map.value()) : Stream.empty();
    }
}
