package dev.covey.definitions.internal.value;

import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextNode;
import dev.covey.definitions.internal.syntax.TextPlace;
import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.MapType;
import dev.covey.ecs.reflect.ScalarType;
import dev.covey.ecs.reflect.StandardType;
import dev.covey.ecs.reflect.ValueType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the type of a declared field, such as {@code int} or {@code Map<String, List<Entity>>}. */
public final class FieldTypeText {
    private static final int MAX_LENGTH = 200;
    private static final Map<String, ValueType> SIMPLE = simpleTypes();
    private static final Pattern GENERIC = Pattern.compile("(List|Set|Optional|Map)<(.+)>");

    private FieldTypeText() {}

    /** Returns the types that have no parts, for an editor to offer. */
    public static List<String> simpleNames() {
        return List.copyOf(SIMPLE.keySet());
    }

    /** Returns the type, or reports why there is none. */
    public static @Nullable ValueType read(TextNode node, ProblemList problems) {
        if (node instanceof TextNode.Scalar word && word.text().length() <= MAX_LENGTH) {
            return read(word.text().replace(" ", ""), node.place(), problems);
        }
        problems.expected("a type such as int or List<String>, of up to " + MAX_LENGTH + " characters", node);
        return null;
    }

    private static @Nullable ValueType read(String text, TextPlace place, ProblemList problems) {
        Matcher generic = GENERIC.matcher(text);
        if (!generic.matches()) {
            if (!SIMPLE.containsKey(text)) {
                problems.unknown(place, "type of field", text, SIMPLE.keySet());
            }
            return SIMPLE.get(text);
        }
        String inner = generic.group(2);
        int comma = generic.group(1).equals("Map") ? inner.indexOf(',') : -1;
        ValueType key = comma < 0 ? null : read(inner.substring(0, comma), place, problems);
        ValueType element = read(inner.substring(comma + 1), place, problems);
        if (element == null) {
            return null;
        }
        return switch (generic.group(1)) {
            case "List" -> CollectionType.list(element);
            case "Set" -> CollectionType.set(element);
            case "Optional" -> CollectionType.optional(element);
            default -> {
                if (comma < 0) {
                    problems.add(place, "A map has two types. Write it as \"Map<String, int>\", with the quotes.");
                }
                yield key == null ? null : new MapType(key, element);
            }
        };
    }

    private static Map<String, ValueType> simpleTypes() {
        Map<String, ValueType> types = new LinkedHashMap<>();
        Stream.<ValueType>of(
                        ScalarType.BOOLEAN,
                        ScalarType.BYTE,
                        ScalarType.SHORT,
                        ScalarType.CHAR,
                        ScalarType.INT,
                        ScalarType.LONG,
                        ScalarType.FLOAT,
                        ScalarType.DOUBLE,
                        ScalarType.STRING,
                        Entity.TYPE)
                .forEach(type -> types.put(type.name(), type));
        StandardType.all().stream().filter(type -> !type.isMutable()).forEach(type -> types.put(type.name(), type));
        return Collections.unmodifiableMap(types);
    }
}
