package dev.covey.ecs.internal.migration;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.internal.format.DeclaredTypes;
import dev.covey.ecs.internal.format.RawBytes;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Applies one change to a foreign type, and then to its values. A value of a dropped constant or variant is null, and so is each
 * record that holds it, up to the nearest collection, which leaves it out.
 */
final class Rewriter {
    // The types of Covey's whose values hold stable names.
    private static final List<String> STATE_SCOPES =
            List.of("dev.covey.ecs.DespawnOnExit", "dev.covey.ecs.DespawnOnEnter");

    private final Change change;
    private final ValueType root;
    private final IdentityHashMap<ValueType, ValueType> types = new IdentityHashMap<>();
    private final IdentityHashMap<ValueType, Consumer<List<Object>>> fieldChanges = new IdentityHashMap<>();
    private final IdentityHashMap<ValueType, Map<String, Object>> constants = new IdentityHashMap<>();
    private final boolean onlyRenames;

    /** Takes a type with what {@link DeclaredTypes} finds in it. */
    Rewriter(Change change, ValueType root, List<ValueType> declared) {
        this.change = change;
        this.root = root;
        List<RecordType> records = declared.stream()
                .filter(RecordType.class::isInstance)
                .map(RecordType.class::cast)
                .toList();
        // Records can mention each other, so all exist before any gets its fields.
        records.forEach(record -> types.put(record, RecordType.dynamic(change.typeName(record.name()))));
        records.forEach(this::define);
        typeOf(root);
        onlyRenames = declared.stream().noneMatch(Rewriter::isStateScope)
                && (change instanceof Change.RenamePackage
                        || change instanceof Change.RenameType
                        || change instanceof FieldChange.Rename);
    }

    /** Returns whether a change may alter values of a type although it is not about that type. */
    static boolean mayAlter(Change change, ValueType declared) {
        return isStateScope(declared) && !(change instanceof FieldChange || change instanceof Change.ConvertBytes);
    }

    ValueType type() {
        return typeOf(root);
    }

    /** Returns whether every number and string stays what and where it was. */
    boolean onlyRenames() {
        return onlyRenames;
    }

    @Nullable
    Object apply(Object value) {
        return rewrite(root, value);
    }

    private static boolean isStateScope(ValueType type) {
        return type instanceof RecordType record
                && STATE_SCOPES.contains(type.name())
                && record.fields().stream()
                        .map(Field::type)
                        .toList()
                        .equals(List.of(ScalarType.STRING, ScalarType.STRING));
    }

    private void define(RecordType saved) {
        List<Field> fields = new ArrayList<>();
        saved.fields().forEach(field -> fields.add(new Field(field.name(), typeOf(field.type()))));
        if (change instanceof FieldChange fieldChange && change.concerns(saved)) {
            fieldChanges.put(saved, fieldChange.apply(saved, fields));
        }
        ((RecordType) typeOf(saved)).define(fields.toArray(Field[]::new));
    }

    private ValueType typeOf(ValueType saved) {
        ValueType known = types.get(saved);
        if (known == null) {
            known = newType(saved);
            types.put(saved, known);
        }
        return known;
    }

    private ValueType newType(ValueType saved) {
        if (saved instanceof EnumType enumType) {
            return newEnum(enumType);
        } else if (saved instanceof SealedType sealed) {
            return new SealedType(
                    change.typeName(saved.name()),
                    sealed.variants().stream()
                            .filter(variant -> !change.dropsType(variant.name()))
                            .map(this::typeOf)
                            .toArray(ValueType[]::new));
        } else if (saved instanceof CollectionType collection) {
            return CollectionType.of(saved.kind(), typeOf(collection.element()));
        } else if (saved instanceof MapType map) {
            return MapType.of(saved.kind(), typeOf(map.key()), typeOf(map.value()));
        }
        return saved instanceof CodedType ? RawBytes.type(change.typeName(saved.name())) : saved;
    }

    private EnumType newEnum(EnumType saved) {
        Map<String, String> byNewName = new LinkedHashMap<>();
        Map<String, Object> bySavedName = new HashMap<>();
        for (String constant : saved.constantNames()) {
            String name = change.constant(saved.name(), constant);
            if (name != null) {
                // A foreign constant is known by identity, so no two enums may share a string.
                bySavedName.put(
                        constant, byNewName.computeIfAbsent(name, unused -> String.valueOf(name.toCharArray())));
            }
        }
        constants.put(saved, bySavedName);
        List<String> names = List.copyOf(byNewName.values());
        return new EnumType(change.typeName(saved.name()), names, names);
    }

    private @Nullable Object rewrite(ValueType saved, Object value) {
        if (saved instanceof RecordType record) {
            return rewriteRecord(record, value);
        } else if (saved instanceof EnumType enumType) {
            return Objects.requireNonNull(constants.get(saved))
                    .get(enumType.constantNames().get(enumType.ordinal(value)));
        } else if (saved instanceof SealedType sealed) {
            ValueType variant = sealed.variantOf(value);
            return change.dropsType(variant.name()) ? null : rewrite(variant, value);
        } else if (saved instanceof CollectionType collection) {
            return rewriteElements(collection, value);
        } else if (saved instanceof MapType map) {
            return rewriteEntries(map, (Map<?, ?>) value);
        } else if (saved instanceof CodedType coded) {
            return change instanceof Change.ConvertBytes bytes && change.concerns(saved)
                    ? SavedValues.conform(typeOf(saved), bytes.convert().apply(coded.encode(value)), change)
                    : coded.encode(value);
        }
        return value;
    }

    private @Nullable Object rewriteRecord(RecordType saved, Object record) {
        Object[] parts = saved.deconstruct(record);
        List<Object> values = new ArrayList<>(parts.length + 1);
        for (int i = 0; i < parts.length; i++) {
            Object part = rewrite(saved.fields().get(i).type(), parts[i]);
            if (part == null) {
                return null;
            }
            values.add(part);
        }
        if (isStateScope(saved)) {
            String machine = (String) parts[0];
            String state = change.constant(machine, (String) parts[1]);
            if (state == null || change.dropsType(machine)) {
                return null;
            }
            values.set(0, change.typeName(machine));
            values.set(1, state);
        }
        fieldChanges.getOrDefault(saved, unchanged -> {}).accept(values);
        return ((RecordType) typeOf(saved)).construct(values.toArray());
    }

    private Object rewriteElements(CollectionType saved, Object collection) {
        List<Object> elements = new ArrayList<>();
        for (Object each : saved.elements(collection)) {
            Object element = rewrite(saved.element(), each);
            if (element != null) {
                elements.add(element);
            }
        }
        return ((CollectionType) typeOf(saved)).construct(elements);
    }

    private Object rewriteEntries(MapType saved, Map<?, ?> map) {
        MapType type = (MapType) typeOf(saved);
        Map<Object, Object> entries =
                type.kind() == Kind.MAP ? new TreeMap<>(type.key()::compare) : new LinkedHashMap<>();
        map.forEach((savedKey, savedValue) -> {
            Object key = rewrite(saved.key(), savedKey);
            Object value = key == null ? null : rewrite(saved.value(), savedValue);
            if (key != null && value != null && entries.put(key, value) != null) {
                throw new FormatException(change.call() + " makes two keys of a " + saved
                        + " equal. Merge their values with convertField first");
            }
        });
        return type.convert(entries, key -> key, value -> value);
    }
}
