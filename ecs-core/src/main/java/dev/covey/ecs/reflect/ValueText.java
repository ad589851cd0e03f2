package dev.covey.ecs.reflect;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Text;
import java.util.HexFormat;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renders values as text on one line. Strings are escaped, so that they stay text wherever they are printed. */
public final class ValueText {
    private final boolean json;

    private ValueText(boolean json) {
        this.json = json;
    }

    /** Renders a value for people, as in {@code Position(x=1.0, y=2.0)}. */
    public static String plain(ValueType type, Object value) {
        return new ValueText(false).render(type, value);
    }

    /** Renders a value as JSON. A map is a list of pairs, and a variant an object whose one key is its type. */
    public static String json(ValueType type, Object value) {
        return new ValueText(true).render(type, value);
    }

    private String render(ValueType type, Object value) {
        if (type instanceof RecordType record) {
            return record(record, record.deconstruct(value));
        } else if (type instanceof SealedType sealed) {
            ValueType variant = sealed.variantOf(value);
            return json
                    ? "{" + Text.quote(variant.name()) + ": " + render(variant, value) + "}"
                    : render(variant, value);
        } else if (type instanceof CollectionType collection) {
            return list(collection.elements(value).stream().map(each -> render(collection.element(), each)));
        } else if (type instanceof MapType map) {
            return list(((Map<?, ?>) value)
                    .entrySet().stream()
                            .map(entry ->
                                    pair(render(map.key(), entry.getKey()), render(map.value(), entry.getValue()))));
        } else if (type instanceof EnumType constants) {
            return word(constants.constantNames().get(constants.ordinal(value)));
        } else if (type instanceof EntityType entity) {
            return word(Keys.text(entity.key(value)));
        } else if (type instanceof CodedType coded) {
            return word(
                    json
                            ? HexFormat.of().formatHex(coded.encode(value))
                            : type.name() + "#" + HexFormat.of().toHexDigits(coded.digest(value)));
        } else if (type instanceof OpaqueType) {
            return word(value.toString());
        } else if (value instanceof Number number && !Double.isFinite(number.doubleValue())) {
            return word(value.toString());
        }
        return value instanceof String || value instanceof Character ? Text.quote(value.toString()) : value.toString();
    }

    private String record(RecordType type, Object[] values) {
        String simpleName = Text.printable(type.name().substring(type.name().lastIndexOf('.') + 1));
        StringJoiner text = json ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ", simpleName + "(", ")");
        for (int i = 0; i < values.length; i++) {
            Field field = type.fields().get(i);
            text.add(word(field.name()) + (json ? ": " : "=") + render(field.type(), values[i]));
        }
        return text.toString();
    }

    private String pair(String key, String value) {
        return json ? "[" + key + ", " + value + "]" : key + "=" + value;
    }

    private String word(String text) {
        return json ? Text.quote(text) : Text.printable(text);
    }

    private static String list(Stream<String> elements) {
        return elements.collect(Collectors.joining(", ", "[", "]"));
    }
}
