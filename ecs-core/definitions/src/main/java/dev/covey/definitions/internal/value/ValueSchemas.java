package dev.covey.definitions.internal.value;

import dev.covey.definitions.internal.syntax.TextPrinter.Block;
import dev.covey.definitions.internal.syntax.TextPrinter.Literal;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Describes values in JSON Schema. No field is required, as a parent or an earlier folder may give it. Each record, enum and sealed
 * interface is described once, and referred to.
 */
public final class ValueSchemas {
    public static final Literal FALSE = new Literal("false");

    private final TypeCatalog catalog;
    private final IdentityHashMap<ValueType, String> keys = new IdentityHashMap<>();
    private final Map<String, Object> declared = new TreeMap<>();

    public ValueSchemas(TypeCatalog catalog) {
        this.catalog = catalog;
    }

    /** Returns an object from its keys and values in turn. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    public static Map<String, Object> reference(String key) {
        return object("$ref", "#/definitions/" + key);
    }

    /** Returns the schema of an object that may have only these members, or be left empty. */
    public static Map<String, Object> closed(Map<String, Object> properties) {
        return object(
                "type", List.of("object", "null"), "properties", new Block(properties), "additionalProperties", FALSE);
    }

    /** Returns what the schemas so far refer to. */
    public Map<String, Object> declared() {
        return declared;
    }

    /** Describes a component, or the {@link PairValues} of a link type. */
    public Object ofComponent(DataType<?> type) {
        Object value = of(type.valueType());
        Object name = object("type", "string");
        return type.is(Trait.LINK)
                ? anyOf(List.of(
                        object("type", List.of("object", "null"), "additionalProperties", value),
                        name,
                        object("type", "array", "items", name)))
                : value;
    }

    private Object of(ValueType type) {
        if (type instanceof RecordType || type instanceof EnumType || type instanceof SealedType) {
            return referTo(type);
        } else if (type instanceof CollectionType collection) {
            Map<String, Object> list = object("type", List.of("array", "null"), "items", of(collection.element()));
            return collection.kind() == Kind.OPTIONAL
                    ? anyOf(List.of(
                            of(collection.element()), ValueReader.isBare(collection) ? object("type", "null") : list))
                    : list;
        } else if (type instanceof MapType map) {
            return ofMap(map);
        }
        return switch (type.kind()) {
            case BOOLEAN -> object("type", "boolean");
            case BYTE, SHORT, INT, LONG -> {
                long largest = Scalars.largest(type.kind());
                yield object(
                        "type", "integer", "minimum", Scalars.format(~largest), "maximum", Scalars.format(largest));
            }
            case FLOAT, DOUBLE ->
                anyOf(List.of(object("type", "number"), object("enum", List.of("NaN", "Infinity", "-Infinity"))));
            case CHAR -> object("type", "string", "minLength", Scalars.format(1), "maxLength", Scalars.format(1));
            case ENTITY ->
                object(
                        "type",
                        List.of("string", "null"),
                        "description",
                        "An entity: a path such as club/blade, . for the root, or @name.");
            case BIG_INTEGER, BIG_DECIMAL, BIT_SET -> object("type", List.of("string", "number"));
            case OPAQUE -> FALSE;
            default -> object("type", "string");
        };
    }

    private Object referTo(ValueType type) {
        String key = keys.get(type);
        if (key == null) {
            // Uses of a generic record share a name.
            String plain = "type." + type.name().replaceAll("[^A-Za-z0-9_.]", ".");
            key = declared.containsKey(plain) ? plain + "-" + keys.size() : plain;
            keys.put(type, key);
            declared.put(key, FALSE);
            declared.put(key, declare(type));
        }
        return reference(key);
    }

    private Object declare(ValueType type) {
        if (type instanceof EnumType constants) {
            return object("enum", constants.constantNames());
        }
        Map<String, Object> properties = new LinkedHashMap<>();
        if (type instanceof RecordType record) {
            record.fields().forEach(field -> properties.put(field.name(), of(field.type())));
            return ValueReader.hasShortForm(record)
                    ? anyOf(List.of(
                            closed(properties),
                            object("not", object("type", "object"), "allOf", List.copyOf(properties.values()))))
                    : closed(properties);
        }
        ShortNames<ValueType> variants = catalog.variantsOf((SealedType) type);
        for (ValueType variant : variants.all()) {
            variants.namesOf(variant.name()).forEach(name -> properties.put(name, of(variant)));
        }
        Map<String, Object> one = closed(properties);
        one.putAll(object("type", "object", "minProperties", Scalars.format(1), "maxProperties", Scalars.format(1)));
        return anyOf(List.of(object("enum", List.copyOf(properties.keySet())), one));
    }

    private Object ofMap(MapType type) {
        Map<String, Object> keyed = object("type", List.of("object", "null"), "additionalProperties", of(type.value()));
        if (type.key() instanceof EnumType) {
            keyed.put("propertyNames", of(type.key()));
        }
        Object two = Scalars.format(2);
        Object pair = object(
                "type", "array", "items", List.of(of(type.key()), of(type.value())), "minItems", two, "maxItems", two);
        return anyOf(List.of(keyed, object("type", "array", "items", pair)));
    }

    private static Object anyOf(List<Object> choices) {
        return object("anyOf", choices);
    }
}
