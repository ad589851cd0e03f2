package dev.covey.ecs.internal.format;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.reflect.TypeText;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a line that holds {@link TypeText} into types whose values need no classes. */
public final class TypeTextParser {
    private static final Pattern TOKEN = Pattern.compile(" *(" + TypeText.PLAIN_NAME + "|\"[^\"]*\"|[^ ])");
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

    private final Deque<String> tokens = new ArrayDeque<>();
    private final EntityType entityType;
    private final Map<List<String>, RecordType> records = new HashMap<>();

    /** Starts to read a line. */
    public TypeTextParser(String line, EntityType entityType) {
        for (Matcher token = TOKEN.matcher(line); token.find(); ) {
            tokens.add(token.group(1));
        }
        this.entityType = entityType;
    }

    public String readName() {
        String token = tokens.poll();
        if (token == null || !(token.matches(TypeText.PLAIN_NAME) || token.length() > 1)) {
            throw new FormatException("a name is missing before " + Objects.requireNonNullElse(token, "the end"));
        }
        return token.startsWith("\"") ? unescape(token.substring(1, token.length() - 1)) : token;
    }

    private static String unescape(String quoted) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Matcher unit = ESCAPE.matcher(quoted); unit.find(); copied = unit.end()) {
            text.append(quoted, copied, unit.start()).append((char) Integer.parseInt(unit.group(1), 16));
        }
        return text.append(quoted, copied, quoted.length()).toString();
    }

    public ValueType readType() {
        String kind = readName();
        return switch (kind) {
            case "record" -> readRecord();
            case "enum" -> readEnum();
            case "sealed" -> new SealedType(readName(), readList(this::readType).toArray(ValueType[]::new));
            case "list", "set", "linked_set", "optional" ->
                CollectionType.of(kindOf(kind), readTypes(1).get(0));
            case "map", "linked_map" -> readMap(kindOf(kind));
            case "codec" -> RawBytes.type(readName());
            default ->
                Stream.of(SchemaReader.SCALARS, StandardType.all(), List.of(entityType))
                        .<ValueType>flatMap(List::stream)
                        .filter(type -> type.name().equals(kind))
                        .findFirst()
                        .orElseThrow(() -> new FormatException(kind + " is no kind of type"));
        };
    }

    public void require(String token) {
        if (!skip(token)) {
            throw new FormatException(
                    token + " is missing before " + Objects.requireNonNullElse(tokens.peek(), "the end"));
        }
    }

    public void requireEnd() {
        if (!tokens.isEmpty()) {
            throw new FormatException(tokens.peek() + " is left over");
        }
    }

    private RecordType readRecord() {
        String name = readName();
        List<String> use = List.of(name, skip("@") ? readName() : "1");
        RecordType known = records.get(use);
        if (known != null) {
            return known;
        }
        RecordType record = RecordType.dynamic(name);
        records.put(use, record);
        return record.define(readList(this::readField).toArray(Field[]::new));
    }

    private Field readField() {
        String name = readName();
        require(":");
        return new Field(name, readType());
    }

    private EnumType readEnum() {
        String name = readName();
        List<String> constants = readList(this::readName);
        return new EnumType(name, constants, constants);
    }

    private static Kind kindOf(String word) {
        return Kind.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private MapType readMap(Kind kind) {
        List<ValueType> parts = readTypes(2);
        return MapType.of(kind, parts.get(0), parts.get(1));
    }

    private List<ValueType> readTypes(int count) {
        List<ValueType> types = readList(this::readType);
        if (types.size() != count) {
            throw new FormatException(types + " should be " + count + " types");
        }
        return types;
    }

    private <T> List<T> readList(Supplier<T> part) {
        require("(");
        List<T> parts = new ArrayList<>();
        while (!skip(")")) {
            if (!parts.isEmpty()) {
                require(",");
            }
            parts.add(part.get());
        }
        return parts;
    }

    private boolean skip(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }
}
