package dev.covey.ecs.internal.migration;

import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of a local, or of a place among changes or messages, taken apart. A system's own is {@code schedule/system#part}. That of
 * a condition is {@code schedule/system?number#part}, where the system is the first that the condition governs.
 *
 * @param condition the number, which counts from the innermost condition outwards, or 0 for a system's own state
 */
public record SystemState(String name, String schedule, String system, int condition, String part) {
    private static final Pattern NUMBER = Pattern.compile("\\?(\\d{1,9})$");

    /** Takes any name apart. What it lacks is empty. */
    public static SystemState parse(String name) {
        int slash = name.indexOf('/');
        int hash = name.indexOf('#', slash + 1);
        String system = name.substring(slash + 1, hash < 0 ? name.length() : hash);
        Matcher number = NUMBER.matcher(system);
        boolean numbered = number.find();
        return new SystemState(
                name,
                name.substring(0, Math.max(0, slash)),
                numbered ? system.substring(0, number.start()) : system,
                numbered ? Integer.parseInt(number.group(1)) : 0,
                hash < 0 ? "" : name.substring(hash + 1));
    }

    /** Replaces the start of each stable name within a name, where it is followed by what matches {@code next}. */
    static String replace(String name, String start, String next, String replacement) {
        return name.contains(start)
                ? name.replaceAll(
                        "(?<=[/(#])" + Pattern.quote(start) + "(?=" + next + ")", Matcher.quoteReplacement(replacement))
                : name;
    }

    /** Replaces the constants in the name of a state's schedule, such as {@code OnTransition(Mode.A -> B)}. Null drops it. */
    static @Nullable String replaceConstants(String name, String states, Function<String, @Nullable String> constants) {
        Matcher schedule = Pattern.compile("On(?:Enter|Exit|Transition)\\(" + Pattern.quote(states) + "\\.([^.)]*)\\)/")
                .matcher(name);
        if (!schedule.lookingAt()) {
            return name;
        }
        StringJoiner replaced =
                new StringJoiner(" -> ", name.substring(0, schedule.start(1)), name.substring(schedule.end(1)));
        for (String constant : schedule.group(1).split(" -> ", -1)) {
            String now = constants.apply(constant);
            if (now == null) {
                return null;
            }
            replaced.add(now);
        }
        return replaced.toString();
    }

    /** Returns a map under new names, without what gets none. Of two that get one name, the one that had it stays. */
    public static <V> SortedMap<String, V> renamed(Map<String, V> states, Function<String, @Nullable String> names) {
        SortedMap<String, V> renamed = new TreeMap<>();
        states.forEach((saved, value) -> {
            String name = names.apply(saved);
            if (name != null && (name.equals(saved) || !renamed.containsKey(name))) {
                renamed.put(name, value);
            }
        });
        return renamed;
    }

    public boolean isOfCondition() {
        return condition > 0;
    }

    /** Returns the name without its parameter. */
    public String holder() {
        return name.substring(0, name.lastIndexOf('#') + 1);
    }

    public String className() {
        return system.substring(0, system.lastIndexOf('.') + 1);
    }

    public String methodName() {
        return system.substring(className().length());
    }
}
