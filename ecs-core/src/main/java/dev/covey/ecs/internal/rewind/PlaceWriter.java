package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.Trait;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Gives places values, by ordinary inserts, removals and despawns. It never spawns or despawns a server's entity. */
final class PlaceWriter {
    private final Mutator mutator;
    private final Storage storage;

    PlaceWriter(Mutator mutator) {
        this.mutator = mutator;
        storage = mutator.storage();
    }

    /**
     * Writes those values that the world does not hold already.
     *
     * @param beforeDespawns is told of every entity that will be despawned, before the first is
     */
    void write(Map<Place, @Nullable Object> values, LongConsumer beforeDespawns) {
        Map<Place, @Nullable Object> wrong = new LinkedHashMap<>(values);
        wrong.entrySet().removeIf(each -> each.getKey().areEqual(each.getKey().read(storage), each.getValue()));
        LongArrayList doomed = new LongArrayList();
        wrong.forEach((place, value) -> {
            if (place.isLife() && Realm.LOCAL.holds(place.entity())) {
                if (value == null) {
                    doomed.addLong(place.entity());
                } else {
                    storage.respawnLocal(place.entity());
                }
            }
        });
        doomed.forEachOrderedLong(beforeDespawns);
        // Links go first, so that no despawn takes along an entity that stays, and no move passes through a loop.
        wrong.forEach((place, value) -> {
            if (place.store() instanceof ComponentInfo link
                    && link.type().is(Trait.RELATIONSHIP)
                    && (value == null || !link.isLink())) {
                mutator.remove(place.entity(), link);
            }
        });
        doomed.forEachOrderedLong(mutator::despawn);
        writeComponents(wrong);
        wrong.forEach((place, value) -> {
            if (place.store() instanceof Cell cell) {
                write(cell, value == null ? List.of() : (List<?>) value);
            }
        });
    }

    // An entity gets its components together, so that hooks find them all.
    private void writeComponents(Map<Place, @Nullable Object> values) {
        Map<Long, List<Object>> inserts = new LinkedHashMap<>();
        Map<Place, Object> links = new LinkedHashMap<>();
        values.forEach((place, value) -> {
            if (place.store() instanceof ComponentInfo component) {
                if (value == null) {
                    mutator.remove(place.entity(), component);
                } else if (component.type().is(Trait.RELATIONSHIP)) {
                    links.put(place, value);
                } else {
                    inserts.computeIfAbsent(place.entity(), unused -> new ArrayList<>())
                            .add(value);
                }
            }
        });
        inserts.forEach((entity, components) -> {
            if (storage.isAlive(entity)) {
                mutator.insert(entity, components.toArray(), 0, components.size());
            }
        });
        links.forEach((place, value) -> link(place.entity(), value));
    }

    // A target may have gone for good, and the source then fares as it would have had it been linked.
    private void link(long source, Object value) {
        Relation relation = mutator.relations().of(storage.components().ofValue(value));
        long[] target = {Keys.NONE};
        relation.component().type().valueType().freeze(value, entity -> target[0] = entity);
        if (relation.pairs() != null) {
            mutator.pairs().restore(source, value);
        } else if (!storage.isAlive(target[0])) {
            if (relation.despawnsWithTarget() && Realm.LOCAL.holds(source)) {
                mutator.despawn(source);
            }
        } else if (storage.isAlive(source)
                && !(relation.despawnsWithTarget() && isAbove(relation, source, target[0]))) {
            mutator.insert(source, value);
        }
    }

    private static boolean isAbove(Relation relation, long source, long target) {
        long above = target;
        while (above != Keys.NONE && above != source) {
            above = relation.target(above);
        }
        return above == source;
    }

    private static void write(Cell cell, List<?> rows) {
        cell.beforeRestore();
        cell.resize(0);
        cell.data().touch();
        for (int row = 0; row < rows.size(); row++) {
            cell.set(row, cell.type().valueType().freeze(rows.get(row)));
        }
    }
}
