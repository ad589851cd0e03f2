package dev.covey.ecs.internal.format;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.EntityType;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Field;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.RecordType;
import dev.covey.ecs.reflect.SealedType;
import dev.covey.ecs.reflect.TypeText;
import dev.covey.ecs.reflect.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a line that holds {@link TypeText} into types whose values need no classes. */
public final class TypeTextParser {
    private static final Pattern TOKEN = Pattern.compile(" *(" + TypeText.PLAIN_NAME + "|\"[^\"]*\"|[^ ])");
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

    private final Deque<String> tokens;
    private final EntityType entityType;
    private final Map<String, RecordType> records = new HashMap<>();

    /** Starts to read a line. */
    public TypeTextParser(String line, EntityType entityType) {
        tokens = TOKEN.matcher(line)
                .results()
                .map(token -> token.group(1))
                .collect(Collectors.toCollection(ArrayDeque::new));
        this.entityType = entityType;
    }

    public String readName() {
        String token = tokens.poll();
        if (token == null || !(token.matches(TypeText.PLAIN_NAME) || token.length() > 1)) {
            throw new FormatException("a name is missing before " + Objects.requireNonNullElse(token, "the end"));
        }
        return token.startsWith("\"")
                ? ESCAPE.matcher(token.substring(1, token.length() - 1))
                        .replaceAll(unit ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(unit.group(1), 16))))
                : token;
    }

    public ValueType readType() {
        String kind = readName();
        return switch (kind) {
            case "record" -> readRecord();
            case "enum" -> readEnum();
            case "sealed" -> new SealedType(readName(), readList(this::readType).toArray(ValueType[]::new));
            case "list" -> CollectionType.list(readTypes(1).get(0));
            case "set" -> CollectionType.set(readTypes(1).get(0));
            case "map" -> readMap();
            case "codec" -> RawBytes.type(readName());
            default ->
                Stream.concat(SchemaReader.SCALARS.stream(), Stream.of(entityType))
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
        RecordType known = records.get(name);
        if (known != null) {
            return known;
        }
        RecordType record = RecordType.dynamic(name);
        records.put(name, record);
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

    private MapType readMap() {
        List<ValueType> parts = readTypes(2);
        return new MapType(parts.get(0), parts.get(1));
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
