package dev.covey.ecs.internal.registry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What some of the registry's services files say. The processor writes two lines for each class, whose order a merge may change:
 *
 * <pre>
 * #game.Spot game.Spot_Type
 * game.Spot_Type$Entry_
 * </pre>
 *
 * <p>The first pairs the class with its companion, so that a JVM loads only the code that a game uses, and reaches it in a module that
 * opens nothing. The second is what shrinkers and TeaVM follow. It holds only strings, and so keeps no class loader alive.
 */
final class RegistryText {
    /** How an entry's name ends, until a tool renames it. */
    static final String ENTRY_SUFFIX = "$Entry_";

    private final Map<String, String> companions = new HashMap<>();
    private final List<String> entries = new ArrayList<>();

    // Few games ask, and threads that race find the same answer.
    private @Nullable Boolean rewritten;

    RegistryText(String text) {
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            add(text.substring(start, end).trim());
        }
    }

    /** Returns the binary names of the classes that have companions. */
    Set<String> types() {
        return Collections.unmodifiableSet(companions.keySet());
    }

    @Nullable
    String companionOf(Class<?> type) {
        return companions.get(type.getName());
    }

    /** Returns whether a tool has renamed entries or dropped pairs, so that only the entries themselves tell what they are for. */
    boolean isRewritten() {
        Boolean known = rewritten;
        if (known == null) {
            known = hasUnpairedEntry();
            rewritten = known;
        }
        return known;
    }

    private boolean hasUnpairedEntry() {
        Set<String> paired = new HashSet<>();
        for (String companion : companions.values()) {
            paired.add(companion + ENTRY_SUFFIX);
        }
        return !paired.containsAll(entries);
    }

    private void add(String line) {
        if (line.startsWith("#")) {
            int gap = line.indexOf(' ');
            if (gap > 1) {
                companions.put(line.substring(1, gap), line.substring(gap + 1));
            }
        } else if (!line.isEmpty()) {
            entries.add(line);
        }
    }
}
