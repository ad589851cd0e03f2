package dev.covey.ecs.internal.migration;

import dev.covey.ecs.internal.snapshot.ClockImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The names of a file's types, cells, queues and clocks. Each is a subject, which is a type's stable name or the name of a {@link
 * SystemState}, after prefixes that say what it is of that subject.
 */
public final class EntryNames {
    public static final String LOCAL = "local ";

    /** Of the clocks in kept data that hold {@code KeptPlaces}. */
    public static final String SEEN = "seen additions of ";

    /** Of those places, in the list of what is kept. */
    public static final String PLACE = "place ";

    /** Of the queue of the entities that have lost a component. */
    public static final String REMOVALS = "removals of ";

    private static final String STATE = "state ";
    private static final String NEXT_STATE = "next state ";

    // One that starts another comes after it.
    private static final List<String> PREFIXES = List.of(
            ClockImage.Subject.ADDITIONS.key(""),
            ClockImage.Subject.CELL.key(""),
            ClockImage.Subject.CHANGES.key(""),
            REMOVALS,
            STATE,
            NEXT_STATE,
            SEEN,
            PLACE,
            LOCAL);

    private EntryNames() {}

    public static String subject(String name) {
        return PREFIXES.stream()
                .filter(name::startsWith)
                .findFirst()
                .map(prefix -> name.substring(prefix.length()))
                .orElse(name);
    }

    public static boolean isLocal(String name) {
        return name.startsWith(LOCAL);
    }

    public static boolean isState(String name) {
        return name.startsWith(STATE) || name.startsWith(NEXT_STATE);
    }

    /** Returns the stable name of the type or the system that an entry belongs to. */
    public static String owner(String name) {
        return isLocal(name) || name.startsWith(PLACE)
                ? SystemState.parse(subject(name)).system()
                : subject(name);
    }

    /** Returns an entry's name after a change, or null if the change drops it. */
    static @Nullable String after(Change change, String name) {
        String subject = subject(name);
        String changed;
        if (isLocal(name)) {
            changed = change.systemState(subject);
        } else {
            changed = change.dropsType(subject) ? null : change.typeName(subject);
        }
        return changed == null ? null : name.substring(0, name.length() - subject.length()) + changed;
    }
}
