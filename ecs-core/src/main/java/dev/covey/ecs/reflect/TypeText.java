package dev.covey.ecs.reflect;

import dev.covey.ecs.error.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * Spells a type on one line, such as {@code record Hero(hp: int, kind: enum Kind(MAGE, THIEF))}. Two types with one spelling can read
 * each other's bytes. Release records store this text, so it must never change.
 */
public final class TypeText {
    /** The pattern of a name that needs no quotes. */
    public static final String PLAIN_NAME = "[A-Za-z0-9_.$/#?]+"; // On Android, \w takes every alphabet.

    private TypeText() {}

    /**
     * Spells a type. A record has its fields at its first mention only, as it may lead back to itself. Further uses of a generic
     * record are numbered, as in {@code record Pair@2}.
     */
    public static String of(ValueType type) {
        return of(type, new HashMap<>());
    }

    /** Returns a name as one token. */
    public static String of(String name) {
        return name.matches(PLAIN_NAME)
                ? name
                : '"' + Text.printable(name.replace("\\", "\\u005c").replace("\"", "\\u0022")) + '"';
    }

    private static String of(ValueType type, Map<String, List<RecordType>> mentioned) {
        if (type instanceof RecordType record) {
            List<RecordType> uses = mentioned.computeIfAbsent(type.name(), name -> new ArrayList<>());
            boolean isNew = !uses.contains(record) && uses.add(record);
            int use = uses.indexOf(record) + 1;
            return "record " + of(type.name()) + (use > 1 ? "@" + use : "")
                    + (isNew
                            ? list(record.fields(), field -> of(field.name()) + ": " + of(field.type(), mentioned))
                            : "");
        } else if (type instanceof EnumType constants) {
            return "enum " + of(type.name()) + list(constants.constantNames(), TypeText::of);
        } else if (type instanceof SealedType sealed) {
            return "sealed " + of(type.name()) + list(sealed.variants(), variant -> of(variant, mentioned));
        } else if (type instanceof CollectionType collection) {
            return wordFor(type) + "(" + of(collection.element(), mentioned) + ")";
        } else if (type instanceof MapType map) {
            return wordFor(type) + list(List.of(map.key(), map.value()), part -> of(part, mentioned));
        }
        return type instanceof CodedType ? "codec " + of(type.name()) : type.name();
    }

    private static String wordFor(ValueType type) {
        return type.kind().name().toLowerCase(Locale.ROOT);
    }

    private static <T> String list(List<T> parts, Function<T, String> text) {
        StringJoiner joined = new StringJoiner(", ", "(", ")");
        parts.forEach(part -> joined.add(text.apply(part)));
        return joined.toString();
    }
}
