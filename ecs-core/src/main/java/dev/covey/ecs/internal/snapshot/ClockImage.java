package dev.covey.ecs.internal.snapshot;

import dev.covey.ecs.internal.storage.ChangeClock;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A change clock, and how far each simulation system has seen it.
 *
 * @param cursors positions by the cursors' names, sorted
 */
public record ClockImage(int now, SortedMap<String, Integer> cursors) {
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
