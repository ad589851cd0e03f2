package dev.covey.ecs.internal.scene;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.command.SceneContents;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Finds the entities inside values with a codec. A codec's bytes do not show them, so it looks at the objects. */
final class CodedReferences {
    private final String component;
    private final BiConsumer<String, Entity> action;

    private CodedReferences(String component, BiConsumer<String, Entity> action) {
        this.component = component;
        this.action = action;
    }

    /** Passes each such entity of a component other than none, with the words for where it is. */
    static void forEach(Object component, BiConsumer<String, Entity> action) {
        ValueType type = SceneContents.typeOf(component).valueType();
        new CodedReferences(type.name(), action).visit(type, component);
    }

    private void visit(ValueType type, Object value) {
        if (type instanceof CodedType coded) {
            // Decoded afresh, so that it reaches only what the codec stores.
            search(coded, coded.decode(coded.encode(value)));
        } else if (type instanceof RecordType record) {
            Object[] parts = record.deconstruct(value);
            for (int i = 0; i < parts.length; i++) {
                visit(record.fields().get(i).type(), parts[i]);
            }
        } else if (type instanceof SealedType sealed) {
            visit(sealed.variantOf(value), value);
        } else if (type instanceof CollectionType collection && !(collection.element() instanceof ScalarType)) {
            collection.elements(value).forEach(element -> visit(collection.element(), element));
        } else if (type instanceof MapType map) {
            ((Map<?, ?>) value).forEach((key, mapped) -> {
                visit(map.key(), key);
                visit(map.value(), mapped);
            });
        }
    }

    private void search(CodedType type, Object root) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Object next = waiting.pop();
            if (next instanceof Entity entity && !entity.isNone()) {
                action.accept("the " + type + " in " + component, entity);
            }
            for (Object part : partsOf(next)) {
                if (part != null && seen.add(part)) {
                    waiting.push(part);
                }
            }
        }
    }

    // The JDK's containers are closed to reflection, so they are read through their interfaces.
    private static Collection<?> partsOf(Object value) {
        if (value instanceof Object[] array) {
            return Arrays.asList(array);
        } else if (value instanceof Collection<?> collection) {
            return collection;
        } else if (value instanceof Map<?, ?> map) {
            return List.of(map.keySet(), map.values());
        } else if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        }
        return value instanceof Enum<?> ? List.of() : ObjectFields.valuesOf(value);
    }
}
