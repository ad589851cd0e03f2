package dev.covey.ecs.reflect;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.platform.Hex;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads what {@link ValueText} writes, plain or as JSON. The type says what must come next, so nothing is built that the type does
 * not have. The two styles differ only in records, variants and pairs, and in that JSON puts every word in quotes.
 */
final class ValueParser {
    private static final String PLAIN_DELIMITERS = ",=()[]\"";
    private static final String JSON_DELIMITERS = ",:{}[]\"";
    private static final Pattern ENTITY = Pattern.compile("(\\d{1,10}):(\\d{1,5})");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private final TextCursor in;
    private final boolean json;

    private ValueParser(String text, boolean json) {
        in = new TextCursor(text, json ? JSON_DELIMITERS : PLAIN_DELIMITERS);
        this.json = json;
    }

    static Object parse(ValueType type, String text) {
        if (text.stripLeading().startsWith("{")) {
            return new ValueParser(text, true).all(type);
        }
        // Other text does not show its style at the start. If both styles can read it, they read the same value.
        ValueParser plain = new ValueParser(text, false);
        try {
            return plain.all(type);
        } catch (InvalidDataException notPlain) {
            ValueParser json = new ValueParser(text, true);
            try {
                return json.all(type);
            } catch (InvalidDataException notJson) {
                // The style that got further is the one that was meant.
                throw json.in.position() > plain.in.position() ? notJson : notPlain;
            }
        }
    }

    private Object all(ValueType type) {
        Object value = value(type, 0);
        in.requireEnd();
        return value;
    }

    private Object value(ValueType type, int depth) {
        if (depth > ValueType.MAX_DEPTH) {
            throw new InvalidDataException("The value nests too deeply: limit=" + ValueType.MAX_DEPTH + ".");
        }
        return switch (type.kind()) {
            case BOOLEAN -> choose(List.of("false", "true"), in.word()) == 1;
            case BYTE -> (byte) whole(Byte.MAX_VALUE);
            case SHORT -> (short) whole(Short.MAX_VALUE);
            case INT -> (int) whole(Integer.MAX_VALUE);
            case LONG -> whole(Long.MAX_VALUE);
            case FLOAT -> decimal(type, Float::valueOf);
            case DOUBLE -> decimal(type, Double::valueOf);
            case CHAR -> character();
            case STRING -> in.quoted();
            case ENTITY -> ((EntityType) type).handle(entityKey());
            case ENUM -> json ? constant((EnumType) type) : variant(List.of(type), depth);
            case RECORD -> json ? jsonRecord((RecordType) type, depth) : variant(List.of(type), depth);
            case SEALED ->
                json
                        ? jsonVariant(((SealedType) type).variants(), depth)
                        : variant(((SealedType) type).variants(), depth);
            case LIST, SET, LINKED_SET, OPTIONAL -> collection((CollectionType) type, depth);
            case UUID, BIG_INTEGER, BIG_DECIMAL, DURATION, INSTANT, BIT_SET ->
                ((StandardType) type).parse(in.isAt('"') ? in.quoted() : bareWord(type));
            case MAP, LINKED_MAP -> map((MapType) type, depth);
            case CODED, OPAQUE -> coded(type);
        };
    }

    // The text of an empty BitSet is empty, so without its quotes a missing value would pass for one.
    private String bareWord(ValueType type) {
        if (type.kind() == Kind.BIT_SET) {
            throw in.mismatch("bits in quotes, such as \"0-3, 7\"");
        }
        return in.word();
    }

    private Object coded(ValueType type) {
        if (!(type instanceof CodedType coded)) {
            throw new InvalidDataException("A " + type + " cannot be read from text.");
        }
        if (!json) {
            throw new InvalidDataException("A " + type + " can be read only from JSON, as ValueText.json writes it.");
        }
        String hex = in.quoted();
        if (hex.length() % 2 != 0 || !hex.chars().allMatch(Hex::isDigit)) {
            throw TextCursor.mismatch("the bytes of a " + type + " in hexadecimal", hex);
        }
        try {
            return coded.decode(Hex.parse(hex));
        } catch (RuntimeException refusal) {
            throw TextCursor.mismatch("bytes that the codec of " + type + " accepts", hex);
        }
    }

    private long whole(long max) {
        String word = in.word();
        String expected = "a whole number from " + (-max - 1) + " to " + max;
        try {
            long value = Long.parseLong(word);
            if (value > max || value < -max - 1) {
                throw TextCursor.mismatch(expected, word);
            }
            return value;
        } catch (NumberFormatException e) {
            throw TextCursor.mismatch(expected, word);
        }
    }

    private Number decimal(ValueType type, Function<String, Number> convert) {
        // JSON has no numbers that are not finite, so those are strings.
        String word = json && in.isAt('"') ? in.quoted() : in.word();
        if (!NOT_FINITE.contains(word)
                && !(DECIMAL.matcher(word).matches()
                        && Double.isFinite(convert.apply(word).doubleValue()))) {
            throw TextCursor.mismatch("a number that fits a " + type, word);
        }
        return convert.apply(word);
    }

    private char character() {
        String text = in.quoted();
        if (text.length() != 1) {
            throw TextCursor.mismatch("one character", text);
        }
        return text.charAt(0);
    }

    private long entityKey() {
        String word = json ? in.quoted() : in.word();
        Matcher parts = ENTITY.matcher(word);
        if (word.equals("none")) {
            return Keys.NONE;
        } else if (!parts.matches()
                || Long.parseLong(parts.group(1)) >>> 32 != 0
                || Integer.parseInt(parts.group(2)) >>> 16 != 0) {
            throw TextCursor.mismatch("an entity such as 12:0, or none", word);
        }
        return Long.parseLong(parts.group(1)) << 16 | Integer.parseInt(parts.group(2));
    }

    private Object variant(List<ValueType> variants, int depth) {
        List<String> names = new ArrayList<>();
        List<Supplier<Object>> readers = new ArrayList<>();
        for (ValueType variant : variants) {
            if (variant instanceof EnumType constants) {
                names.addAll(constants.constantNames());
                constants.constants().forEach(constant -> readers.add(() -> constant));
            } else {
                names.add(ValueText.simpleName(variant));
                readers.add(() -> record((RecordType) variant, depth));
            }
        }
        String word = in.word();
        int chosen = choose(names, word);
        if (chosen != names.lastIndexOf(word)) {
            throw new InvalidDataException(
                    "Two variants are called " + Text.quote(word) + ", so text cannot name one.");
        }
        return readers.get(chosen).get();
    }

    private Object record(RecordType type, int depth) {
        Object[] values = new Object[type.fields().size()];
        in.require('(');
        for (int i = 0; i < values.length; i++) {
            if (i > 0) {
                in.require(',');
            }
            Field field = type.fields().get(i);
            choose(List.of(field.name()), in.word());
            in.require('=');
            values[i] = value(field.type(), depth + 1);
            in.refuseCommaInNumber();
        }
        in.require(')');
        return construct(type, values);
    }

    private Object constant(EnumType type) {
        return type.constants().get(choose(type.constantNames(), in.quoted()));
    }

    private Object jsonVariant(List<ValueType> variants, int depth) {
        in.require('{');
        ValueType variant =
                variants.get(choose(variants.stream().map(ValueType::name).toList(), in.quoted()));
        in.require(':');
        Object value = value(variant, depth);
        in.require('}');
        return value;
    }

    // The keys may come in any order, as other JSON tools do not keep it.
    private Object jsonRecord(RecordType type, int depth) {
        Object[] values = new Object[type.fields().size()];
        List<String> missing =
                new ArrayList<>(type.fields().stream().map(Field::name).toList());
        in.require('{');
        while (!missing.isEmpty()) {
            int field = type.indexOf(missing.remove(choose(missing, in.quoted())));
            in.require(':');
            values[field] = value(type.fields().get(field).type(), depth + 1);
            if (!missing.isEmpty() && !in.skip(',')) {
                throw in.mismatch("',' and the field " + missing.get(0));
            }
        }
        in.require('}');
        return construct(type, values);
    }

    private static Object construct(RecordType type, Object[] values) {
        try {
            return type.construct(values);
        } catch (RuntimeException refusal) {
            throw new InvalidDataException(ValueText.simpleName(type) + " refuses that: " + refusal.getMessage());
        }
    }

    private Object collection(CollectionType type, int depth) {
        List<Object> elements = new ArrayList<>();
        if (!ValueText.isBare(type)) {
            bracketed(() -> elements.add(value(type.element(), depth + 1)));
        } else if (!in.skip(ValueText.ABSENT)) {
            elements.add(value(type.element(), depth + 1));
        }
        return type.construct(elements);
    }

    private Object map(MapType type, int depth) {
        Map<Object, Object> entries = new LinkedHashMap<>();
        bracketed(() -> {
            requireInJson('[');
            Object key = value(type.key(), depth + 1);
            in.require(json ? ',' : '=');
            entries.put(key, value(type.value(), depth + 1));
            requireInJson(']');
        });
        return type.freeze(entries);
    }

    private void requireInJson(char punctuation) {
        if (json) {
            in.require(punctuation);
        }
    }

    private void bracketed(Runnable element) {
        in.require('[');
        if (!in.skip(']')) {
            do {
                element.run();
            } while (in.skip(','));
            in.require(']');
        }
    }

    private static int choose(List<String> choices, String word) {
        int index = choices.indexOf(word);
        if (index < 0) {
            throw TextCursor.mismatch(String.join(" or ", choices), word);
        }
        return index;
    }
}
