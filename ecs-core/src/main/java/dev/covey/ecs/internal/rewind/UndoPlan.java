package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a rewind writes, and what it writes again in each <i>gap</i>: the time before a tick, or after the last.
 *
 * <p>A place goes back to its old value, and what was written to it in a gap is written again there. But what came or went in a gap,
 * with no tick's doing, does not go and come again, as hooks and presentation would notice. Such an entity or component is there
 * from the start of the re-run, and gets its first value again in its gap.
 */
final class UndoPlan {
    final Map<Place, @Nullable Object> undo = new LinkedHashMap<>();
    private final List<Map<Place, ValueChange>> redo = new ArrayList<>();
    private final List<Map<Place, Object>> resets = new ArrayList<>();

    private final Storage storage;
    private final Map<Place, ValueChange> overall;
    private final Map<Place, List<Write>> writes = new LinkedHashMap<>();

    /** Plans for the changes since the moment to go back to, and for those of each gap since. */
    UndoPlan(Storage storage, Map<Place, ValueChange> overall, List<Map<Place, ValueChange>> gaps) {
        this.storage = storage;
        this.overall = overall;
        for (int gap = 0; gap < gaps.size(); gap++) {
            int number = gap;
            redo.add(new LinkedHashMap<>());
            resets.add(new LinkedHashMap<>());
            gaps.get(gap)
                    .forEach((place, change) -> writes.computeIfAbsent(place, unused -> new ArrayList<>())
                            .add(new Write(number, change)));
        }
        overall.forEach((place, change) -> undo.put(place, change.before()));
        writes.forEach(this::plan);
        // A server's entity that took the place of a spawn which is now undone has no past to go back to.
        undo.keySet().removeIf(place -> isServers(place) && (place.isLife() || isSpawnedByATick(place.entity())));
    }

    /** Returns what to write in a gap, given what the re-run has left by then. */
    Map<Place, @Nullable Object> redo(int gap) {
        Map<Place, @Nullable Object> values = new LinkedHashMap<>();
        redo.get(gap).forEach((place, change) -> values.put(place, place.afterRepeating(change, storage)));
        resets.get(gap).forEach((place, value) -> {
            if (place.read(storage) != null) {
                values.put(place, value);
            }
        });
        return values;
    }

    private void plan(Place place, List<Write> history) {
        if (place.isLife() && isServers(place)) {
            return;
        }
        Object now = place.read(storage);
        Object then = overall.containsKey(place) ? overall.get(place).before() : now;
        Write first = history.get(0);
        boolean goesAnyway = hangsOnASpawn(place, history);
        boolean byTicksToo = goesAnyway || isChangedByTicks(place, then, history, now);
        if (!byTicksToo && staysAsItIs(place, then, now, first)) {
            undo.remove(place);
            return;
        }
        boolean staysPresent = place.store() instanceof ComponentInfo
                && then == null
                && first.change().before() == null
                && now != null
                && !goesAnyway
                && (!byTicksToo || cameWithItsEntity(place, first));
        undo.put(place, staysPresent ? first.change().after() : then);
        if (staysPresent) {
            resets.get(first.gap())
                    .put(place, Objects.requireNonNull(first.change().after()));
        }
        history.stream()
                .skip(staysPresent ? 1 : 0)
                .forEach(write -> redo.get(write.gap()).put(place, write.change()));
    }

    private boolean staysAsItIs(Place place, @Nullable Object then, @Nullable Object now, Write first) {
        if (place.store() instanceof Cell cell) {
            // The game may hold the object itself.
            return ColumnArrays.isHeldByReference(cell.type());
        }
        // A server's entity arrives as it was some ticks ago, so the re-run is to advance it.
        return place.isLife() || now == null || (then == null && isServers(place) && cameWithItsEntity(place, first));
    }

    private static boolean isChangedByTicks(
            Place place, @Nullable Object then, List<Write> history, @Nullable Object now) {
        Object left = then;
        for (Write write : history) {
            if (!place.areEqual(left, write.change().before())) {
                return true;
            }
            left = write.change().after();
        }
        return !place.areEqual(left, now);
    }

    // It goes when the rewind despawns its entity or its link's target.
    private boolean hangsOnASpawn(Place place, List<Write> history) {
        return place.store() instanceof ComponentInfo component
                && (isSpawnedByATick(place.entity())
                        || (component.type().is(Trait.RELATIONSHIP)
                                && history.stream()
                                        .map(write -> write.change().after())
                                        .filter(Objects::nonNull)
                                        .anyMatch(link ->
                                                TypeHandles.names(component.handle(), link, this::isSpawnedByATick))));
    }

    private boolean isSpawnedByATick(long entity) {
        ValueChange life = overall.get(Place.lifeOf(entity));
        return life != null && life.before() == null && !writes.containsKey(Place.lifeOf(entity));
    }

    private boolean cameWithItsEntity(Place place, Write first) {
        return writes.getOrDefault(Place.lifeOf(place.entity()), List.of()).stream()
                .anyMatch(life -> life.gap() == first.gap());
    }

    private static boolean isServers(Place place) {
        return place.entity() != Keys.NONE && Realm.SIMULATED.holds(place.entity());
    }

    private record Write(int gap, ValueChange change) {}
}
