package dev.covey.ecs.internal.load;

import dev.covey.ecs.internal.migration.EntryNames;
import dev.covey.ecs.internal.migration.SystemState;
import dev.covey.ecs.internal.snapshot.ClockImage;
import dev.covey.ecs.internal.snapshot.WorldImage;
import dev.covey.ecs.internal.snapshot.WorldState;
import dev.covey.ecs.internal.storage.ChangeClock;
import java.util.Arrays;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Remembers which additions of the game's own components a missing system has seen. When it returns, it sees the entities that came
 * meanwhile, and does not set up the others again. The game's clock moves on without it, so its place is kept as a list of entities:
 * the deferred ones of a clock whose name starts with {@link EntryNames#SEEN}.
 */
final class KeptPlaces {
    private final WorldImage image;
    private final SortedMap<String, ChangeClock> watched;

    // By component, and then by the name of the place.
    private final SortedMap<String, SortedMap<String, long[]>> seen = new TreeMap<>();

    /** Takes the image that the game is to load, with its tables and clocks complete. */
    KeptPlaces(WorldState world, WorldImage image) {
        this.image = image;
        watched = world.clocks();
    }

    /** Notes the places on a saved clock that are to be kept, or were. */
    void note(String key, ClockImage clock, Predicate<String> keeps) {
        String component = EntryNames.subject(key);
        clock.cursors().forEach((name, position) -> {
            if (key.startsWith(EntryNames.SEEN)) {
                placesOf(component).putIfAbsent(name, clock.deferred().getOrDefault(name, new long[0]));
            } else if (key.equals(clockOf(component))
                    && !isWatching(component, name)
                    && keeps.test(SystemState.parse(name).system())) {
                long[] unseen = clock.deferred().getOrDefault(name, new long[0]);
                placesOf(component).put(name, holdersExcept(unseen, component, position));
            }
        });
    }

    /** Gives the systems that have returned their places, and puts the others into the kept data, whose names it adds to. */
    void settle(WorldImage kept, Set<String> keptNames) {
        seen.forEach((component, places) -> {
            SortedMap<String, Integer> cursors = new TreeMap<>();
            SortedMap<String, long[]> entities = new TreeMap<>();
            places.forEach((name, known) -> {
                if (isWatching(component, name)) {
                    resume(component, name, known);
                } else {
                    cursors.put(name, 0);
                    entities.put(
                            name,
                            Arrays.stream(known).filter(image.slots::isLive).toArray());
                    keptNames.add(EntryNames.PLACE + name);
                }
            });
            kept.clocks.put(EntryNames.SEEN + component, new ClockImage(1, cursors, entities));
        });
    }

    // Past every stamp, with the entities that it has not seen as deferred changes.
    private void resume(String component, String name, long[] known) {
        ClockImage clock = image.clocks.getOrDefault(clockOf(component), new ClockImage(0, new TreeMap<>()));
        SortedMap<String, Integer> cursors = new TreeMap<>(clock.cursors());
        SortedMap<String, long[]> deferred = new TreeMap<>(clock.deferred());
        if (cursors.putIfAbsent(name, clock.now()) == null) {
            deferred.put(name, holdersExcept(known, component, Integer.MAX_VALUE));
            image.clocks.put(clockOf(component), new ClockImage(clock.now() + 1, cursors, deferred));
        }
    }

    /** Returns in ascending order the entities that gained a component up to a stamp, without some that are given so too. */
    private long[] holdersExcept(long[] excepted, String component, int latestStamp) {
        return image.allTables()
                .flatMapToLong(table -> table.columns().stream()
                        .filter(column -> column.name.equals(component))
                        .flatMapToLong(column -> IntStream.range(0, table.rows())
                                .filter(row -> (column.added == null ? 0 : column.added[row]) <= latestStamp)
                                .mapToLong(table::entity)))
                .filter(entity -> Arrays.binarySearch(excepted, entity) < 0)
                .sorted()
                .toArray();
    }

    private boolean isWatching(String component, String name) {
        ChangeClock clock = watched.get(clockOf(component));
        return clock != null && ClockImage.of(clock).cursors().containsKey(name);
    }

    private SortedMap<String, long[]> placesOf(String component) {
        return seen.computeIfAbsent(component, unused -> new TreeMap<>());
    }

    private static String clockOf(String component) {
        return ClockImage.Subject.ADDITIONS.key(component);
    }
}
