package dev.covey.definitions.internal.value;

import dev.covey.definitions.internal.syntax.ProblemList;
import dev.covey.definitions.internal.syntax.TextPlace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds things by their stable names, or by any end of such a name that only one of them has: {@code Health} or {@code orc.Health}
 * for {@code game.orc.Health}.
 */
public final class ShortNames<T> {
    private final Map<String, T> byFullName = new TreeMap<>();
    private final Map<String, List<String>> byEnd = new HashMap<>();
    private final Map<String, String> shortest = new HashMap<>();

    /** @param preferred how the stable names start that win when several have the same end */
    public ShortNames(Collection<? extends T> things, Function<T, String> stableName, String preferred) {
        things.forEach(thing -> byFullName.put(stableName.apply(thing), thing));
        for (String name : byFullName.keySet()) {
            endsOf(name)
                    .forEach(end -> byEnd.computeIfAbsent(end, unused -> new ArrayList<>())
                            .add(name));
        }
        byEnd.forEach((end, names) -> {
            if (byFullName.containsKey(end)) {
                names.retainAll(List.of(end));
            } else if (names.stream().anyMatch(name -> name.startsWith(preferred))) {
                names.removeIf(name -> !name.startsWith(preferred));
            }
        });
        byFullName.keySet().forEach(name -> shortest.put(name, namesOf(name).get(0)));
    }

    public Collection<T> all() {
        return byFullName.values();
    }

    /** Returns every way to write a stable name, the shortest first. */
    public List<String> namesOf(String stableName) {
        List<String> ends = endsOf(stableName);
        ends.removeIf(end -> !List.of(stableName).equals(byEnd.get(end)));
        return ends;
    }

    public boolean has(String name) {
        return byEnd.containsKey(name);
    }

    public String shortest(String stableName) {
        return shortest.getOrDefault(stableName, stableName);
    }

    /** Returns the one thing with this name, or reports why there is none. */
    public @Nullable T find(String name, String what, TextPlace place, ProblemList problems) {
        List<String> found = byEnd.getOrDefault(name, List.of());
        if (found.size() == 1) {
            return byFullName.get(found.get(0));
        } else if (found.isEmpty()) {
            problems.unknown(
                    place, what, name, new TreeSet<>(name.indexOf('.') < 0 ? shortest.values() : byEnd.keySet()));
        } else {
            problems.add(
                    place,
                    "More than one " + what + " has this name. Write one of "
                            + found.stream().map(this::shortest).collect(Collectors.joining(", ")) + ".");
        }
        return null;
    }

    private static List<String> endsOf(String name) {
        List<String> ends = new ArrayList<>();
        for (int at = name.length() - 2; at >= 0; at--) {
            if (name.charAt(at) == '.' || name.charAt(at) == '$') {
                ends.add(name.substring(at + 1).replace('$', '.'));
            }
        }
        ends.add(name);
        return ends;
    }
}
