package dev.covey.ecs.reflect;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.platform.Hex;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Consumer;

/** Renders values as text on one line, and reads them back. Strings are escaped, so that they stay text wherever they are printed. */
public final class ValueText {
    static final String ABSENT = "null";

    private final Style style;
    private final int maxLength;
    private final StringBuilder out = new StringBuilder();

    private ValueText(Style style, int maxLength) {
        this.style = style;
        this.maxLength = maxLength;
    }

    /** Renders a value for people, as in {@code Position(x=1.0, y=2.0)}. */
    public static String plain(ValueType type, Object value) {
        return new ValueText(Style.PLAIN, Integer.MAX_VALUE).text(type, value);
    }

    /**
     * Does what {@link #plain} does, but stops after {@code maxLength} characters and then adds an ellipsis. Of a class with
     * a codec it gives only the name.
     */
    public static String brief(ValueType type, Object value, int maxLength) {
        return new ValueText(Style.BRIEF, maxLength).text(type, value);
    }

    /**
     * Renders a value as JSON. A map is a list of pairs, a variant an object whose one key is its type, and a {@link StandardType} a
     * string. An optional is its value or {@code null}, but an optional of an optional is a list.
     */
    public static String json(ValueType type, Object value) {
        return new ValueText(Style.JSON, Integer.MAX_VALUE).text(type, value);
    }

    /**
     * Reads what {@link #plain} or {@link #json} wrote. A class with a codec can be read from JSON only, and one that Covey cannot
     * look into from neither.
     *
     * @throws InvalidDataException if the text is no value of the type, saying what was expected
     */
    public static Object parse(ValueType type, String text) {
        return ValueParser.parse(type, text);
    }

    /** Returns whether a type is an optional that is written as its value, and not as a list because that value may be absent too. */
    static boolean isBare(CollectionType type) {
        return type.kind() == Kind.OPTIONAL && type.element().kind() != Kind.OPTIONAL;
    }

    static String simpleName(ValueType type) {
        return Text.printable(type.name().substring(type.name().lastIndexOf('.') + 1));
    }

    private String text(ValueType type, Object value) {
        render(type, value);
        return isFull() ? out.substring(0, maxLength) + "…" : out.toString();
    }

    private void render(ValueType type, Object value) {
        if (type instanceof RecordType record) {
            record(record, record.deconstruct(value));
        } else if (type instanceof SealedType sealed) {
            ValueType variant = sealed.variantOf(value);
            out.append(pick("{" + Text.quote(variant.name()) + ": ", ""));
            render(variant, value);
            out.append(pick("}", ""));
        } else if (type instanceof CollectionType optional && isBare(optional)) {
            Collection<?> present = optional.elements(value);
            out.append(present.isEmpty() ? ABSENT : "");
            present.forEach(only -> render(optional.element(), only));
        } else if (type instanceof CollectionType collection) {
            list(collection.elements(value), each -> render(collection.element(), each));
        } else if (type instanceof MapType map) {
            list(((Map<?, ?>) value).entrySet(), entry -> pair(map, entry));
        } else {
            out.append(single(type, value));
        }
    }

    private String single(ValueType type, Object value) {
        if (type instanceof EnumType constants) {
            return word(constants.constantNames().get(constants.ordinal(value)));
        } else if (type instanceof EntityType entity) {
            return word(Keys.text(entity.key(value)));
        } else if (type instanceof StandardType standard) {
            return type.kind() == Kind.BIT_SET ? Text.quote(standard.format(value)) : word(standard.format(value));
        } else if (type instanceof CodedType coded) {
            return word(
                    switch (style) {
                        case JSON -> Hex.of(coded.encode(value));
                        case PLAIN -> type.name() + "#" + Hex.of(coded.digest(value));
                        case BRIEF -> simpleName(type);
                    });
        }
        String whole = value.toString();
        String text = whole.length() > maxLength ? whole.substring(0, maxLength + 1) : whole;
        if (type instanceof OpaqueType || (value instanceof Number number && !Double.isFinite(number.doubleValue()))) {
            return word(text);
        }
        return value instanceof String || value instanceof Character ? Text.quote(text) : text;
    }

    private void record(RecordType type, Object[] values) {
        out.append(pick("{", simpleName(type) + "("));
        for (int i = 0; i < values.length && !isFull(); i++) {
            Field field = type.fields().get(i);
            out.append(i == 0 ? "" : ", ").append(word(field.name())).append(pick(": ", "="));
            render(field.type(), values[i]);
        }
        out.append(pick("}", ")"));
    }

    private void pair(MapType map, Map.Entry<?, ?> entry) {
        out.append(pick("[", ""));
        render(map.key(), entry.getKey());
        out.append(pick(", ", "="));
        render(map.value(), entry.getValue());
        out.append(pick("]", ""));
    }

    private <E> void list(Collection<E> elements, Consumer<E> render) {
        out.append('[');
        String separator = "";
        for (Iterator<E> each = elements.iterator(); each.hasNext() && !isFull(); separator = ", ") {
            out.append(separator);
            render.accept(each.next());
        }
        out.append(']');
    }

    private String word(String text) {
        return style == Style.JSON ? Text.quote(text) : Text.printable(text);
    }

    private String pick(String inJson, String otherwise) {
        return style == Style.JSON ? inJson : otherwise;
    }

    private boolean isFull() {
        return out.length() > maxLength;
    }

    private enum Style {
        PLAIN,
        BRIEF,
        JSON
    }
}
