package dev.covey.ecs.codec;

import dev.covey.ecs.error.Text;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts JSON together from parts that are JSON already, on one line. A string becomes one with {@link Text#quote}.
 *
 * <pre>{@code
 * Json.object(Map.of("names", List.of("ann", "bob")), names -> Json.array(names.stream().map(Text::quote)));
 * }</pre>
 */
public final class Json {
    private Json() {}

    /** Returns an array of these elements. */
    public static String array(Stream<String> elements) {
        return elements.collect(Collectors.joining(", ", "[", "]"));
    }

    /** Returns an object with a map's members in the map's order. The function turns each value into JSON. */
    public static <V> String object(Map<String, V> members, Function<? super V, String> json) {
        return members.entrySet().stream()
                .map(member -> Text.quote(member.getKey()) + ": " + json.apply(member.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
