package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.Storage;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A change clock, and how far each simulation system has seen it.
 *
 * @param cursors positions by the cursors' names, sorted
 * @param deferred for each cursor that has any, the entities whose change it passed while they were disabled, ascending
 */
public record ClockImage(int now, SortedMap<String, Integer> cursors, SortedMap<String, long[]> deferred) {
    public ClockImage(int now, SortedMap<String, Integer> cursors) {
        this(now, cursors, Collections.emptySortedMap());
    }

    /** Returns all that a snapshot holds of a clock. */
    static ClockImage withDeferred(ChangeClock clock, Storage storage) {
        SortedMap<String, long[]> deferred = new TreeMap<>();
        for (ChangeClock.Cursor cursor : clock.cursors()) {
            long[] entities = cursor.isSimulation() ? cursor.deferred().entities(storage) : new long[0];
            if (entities.length > 0) {
                deferred.put(cursor.name(), entities);
            }
        }
        return new ClockImage(clock.now(), of(clock).cursors(), deferred);
    }

    /** Returns the positions alone. */
    public static ClockImage of(ChangeClock clock) {
        SortedMap<String, Integer> cursors = new TreeMap<>();
        clock.cursors().stream()
                .filter(ChangeClock.Cursor::isSimulation)
                .forEach(cursor -> cursors.put(cursor.name(), cursor.position()));
        return new ClockImage(clock.now(), cursors);
    }

    /**
     * Returns the distinct positions, ascending. Presentation advances the clock too, so digests and saves hold only
     * ranks among these.
     */
    public int[] positions() {
        return cursors.values().stream()
                .mapToInt(Integer::intValue)
                .distinct()
                .sorted()
                .toArray();
    }

    /** What a clock counts. */
    public enum Subject {
        ADDITIONS("additions of "),
        CHANGES("changes of "),
        CELL("changes of resource ");

        private final String prefix;

        Subject(String prefix) {
            this.prefix = prefix;
        }

        public String key(String name) {
            return prefix + name;
        }
    }
}
