package dev.covey.definitions.internal.value;

import dev.covey.definitions.internal.syntax.TextLimits;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.definitions.internal.syntax.TextPrinter;
import dev.covey.definitions.internal.syntax.TextPrinter.Literal;
import dev.covey.definitions.internal.syntax.ValueBudget;
import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.CodedType;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Turns values into what a {@link TextPrinter} prints and a {@link ValueReader} reads back exactly. Every field is written. */
public final class ValueWriter {
    private final TypeCatalog catalog;
    private final Function<Entity, String> entityNames;
    private final ValueBudget budget;
    private final TextPlace place;

    /** @param place what to blame if the text would be over the limit */
    public ValueWriter(TypeCatalog catalog, Function<Entity, String> entityNames, ValueBudget budget, TextPlace place) {
        this.catalog = catalog;
        this.entityNames = entityNames;
        this.budget = budget;
        this.place = place;
    }

    /** Writes a component, or the {@link PairValues} of a link type. */
    public Object component(DataType<?> type, Object held) {
        if (!type.is(Trait.LINK)) {
            return write(type.valueType(), held);
        }
        TextPrinter.Block byTarget = new TextPrinter.Block();
        for (Object pair : (List<?>) held) {
            Map<?, ?> fields = (Map<?, ?>) write(type.valueType(), pair);
            byTarget.with((String) Objects.requireNonNull(fields.remove(PairValues.targetField(type))), fields);
        }
        return byTarget;
    }

    private Object write(ValueType type, Object value) {
        Object written = convert(type, value);
        budget.spend(written instanceof String text ? TextLimits.weightOf(text) : 1, place);
        return written;
    }

    private Object convert(ValueType type, Object value) {
        if (type instanceof RecordType record) {
            Object[] values = record.deconstruct(value);
            Map<String, Object> fields = new LinkedHashMap<>();
            for (int i = 0; i < values.length; i++) {
                fields.put(
                        record.fields().get(i).name(),
                        write(record.fields().get(i).type(), values[i]));
            }
            return fields;
        } else if (type instanceof SealedType sealed) {
            ValueType variant = sealed.variantOf(value);
            String name = catalog.variantsOf(sealed).shortest(variant.name());
            return variant instanceof RecordType record && record.fields().isEmpty()
                    ? name
                    : Map.of(name, write(variant, value));
        } else if (type instanceof CollectionType collection) {
            List<Object> elements = new ArrayList<>();
            collection.elements(value).forEach(element -> elements.add(write(collection.element(), element)));
            return collection.kind() == Kind.OPTIONAL ? unwrapped(collection, elements) : elements;
        } else if (type instanceof StandardType standard) {
            return standard.format(value);
        } else if (type instanceof MapType map) {
            return writeEntries(map, (Map<?, ?>) value);
        } else if (type instanceof EnumType constants) {
            return constants.constantNames().get(constants.ordinal(value));
        } else if (type instanceof CodedType coded) {
            return Base64.getEncoder().encodeToString(coded.encode(value));
        } else if (value instanceof Entity entity) {
            return entity.isNone() ? TextPrinter.NULL : entityNames.apply(entity);
        }
        return Scalars.format(value);
    }

    private static Object unwrapped(CollectionType optional, List<Object> elements) {
        if (elements.isEmpty()) {
            return TextPrinter.NULL;
        }
        boolean isName = optional.element().kind() == Kind.ENTITY && elements.get(0) instanceof String;
        return isName || ValueReader.isBare(optional) ? elements.get(0) : elements;
    }

    private Object writeEntries(MapType type, Map<?, ?> map) {
        List<Map.Entry<?, ?>> entries = new ArrayList<>(map.entrySet());
        if (type.kind() == Kind.MAP) { // A record's constructor may have copied it into hash order.
            entries.sort((one, other) -> type.key().compare(one.getKey(), other.getKey()));
        }
        List<Object> pairs = new ArrayList<>();
        Map<String, Object> object = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries) {
            Object key = write(type.key(), entry.getKey());
            Object value = write(type.value(), entry.getValue());
            pairs.add(List.of(key, value));
            Object word = key instanceof Literal literal && !key.equals(TextPrinter.NULL) ? literal.text() : key;
            if (word instanceof String text) {
                object.put(text, value);
            }
        }
        return object.size() == pairs.size() ? object : pairs;
    }
}
