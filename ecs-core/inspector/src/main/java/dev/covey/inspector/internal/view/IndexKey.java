package dev.covey.inspector.internal.view;

import dev.covey.ecs.Indexed;
import dev.covey.ecs.reflect.AnnotationValues;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An {@link Indexed} field. Its value is the columns at or below its path, which for the whole component is empty. */
public record IndexKey(String path, boolean unique) {
    static List<IndexKey> allOf(DataType<?> type) {
        List<IndexKey> keys = new ArrayList<>();
        if (!type.is(Trait.SECRET)) {
            collect("", type.valueType(), type.annotation(Indexed.class), keys);
        }
        return keys;
    }

    private static void collect(
            String path, ValueType type, Optional<AnnotationValues> declaration, List<IndexKey> keys) {
        declaration.ifPresent(values ->
                keys.add(new IndexKey(path, Boolean.TRUE.equals(values.members().get("unique")))));
        if (type instanceof RecordType record) {
            for (Field field : record.fields()) {
                String inner = path.isEmpty() ? field.name() : path + "." + field.name();
                collect(inner, field.type(), field.annotation(Indexed.class), keys);
            }
        }
    }
}
