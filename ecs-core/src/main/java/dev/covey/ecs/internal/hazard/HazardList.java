package dev.covey.ecs.internal.hazard;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The list of hazards that the processor shares. {@code hazards.properties} explains its keys. */
final class HazardList {
    private static final String CALLS = ".calls";

    private final Properties entries = new Properties();
    private final Map<String, Pattern> patterns = new HashMap<>();
    private final Map<Call, Set<String>> matchingKeys = new HashMap<>();

    HazardList() {
        try (InputStream in =
                HazardList.class.getResourceAsStream("/dev/covey/ecs/internal/hazard/hazards.properties")) {
            entries.load(Objects.requireNonNull(in, "ecs-core's hazards.properties is missing"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        entries.stringPropertyNames().stream()
                .filter(key -> !key.endsWith(".advice"))
                .forEach(key -> patterns.put(key, Pattern.compile(entries.getProperty(key), Pattern.COMMENTS)));
    }

    /** Returns what is wrong with a call whatever it is given, if anything is. */
    Optional<String> hazardOf(Call call) {
        return keysOf(call).stream()
                .filter(key -> key.endsWith(CALLS))
                .findFirst()
                .map(key -> advice(key.replace(CALLS, ""), call.name()));
    }

    boolean has(String key, Call call) {
        return keysOf(call).contains(key);
    }

    boolean hasType(String key, String internalName) {
        return hasText(key, Call.javaName(internalName));
    }

    boolean hasText(String key, String text) {
        return Objects.requireNonNull(patterns.get(key), key).matcher(text).matches();
    }

    String advice(String hazard) {
        return entries.getProperty(hazard + ".advice");
    }

    String advice(String hazard, String name) {
        return advice(hazard).replace("{name}", name);
    }

    private Set<String> keysOf(Call call) {
        return matchingKeys.computeIfAbsent(call, unused -> {
            List<String> spellings = call.spellings();
            return patterns.keySet().stream()
                    .filter(key -> spellings.stream().anyMatch(spelling -> hasText(key, spelling)))
                    .collect(Collectors.toCollection(TreeSet::new));
        });
    }
}
