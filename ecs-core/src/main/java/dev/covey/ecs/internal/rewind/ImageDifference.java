package dev.covey.ecs.internal.rewind;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Authority;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.spi.Column;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the places that differ between two images. An entity that another has replaced counts as that one in both. */
final class ImageDifference {
    private static final long[] NO_ENTITIES = {};

    private final Authority authority;
    private final Replacements replacements;
    private final Map<Place, ValueChange> changes = new LinkedHashMap<>();

    private ImageDifference(Authority authority, Replacements replacements) {
        this.authority = authority;
        this.replacements = replacements;
    }

    static Map<Place, ValueChange> between(
            ReplicaImage before, ReplicaImage after, Authority authority, Replacements replacements) {
        ImageDifference difference = new ImageDifference(authority, replacements);
        for (Table table : union(before.tables.keySet(), after.tables.keySet())) {
            ReplicaImage.Entities old = before.tables.get(table);
            ReplicaImage.Entities now = after.tables.get(table);
            if (old != now && table.id() >= 0) {
                difference.noteLives(keysOf(old), keysOf(now), true);
                difference.noteLives(keysOf(now), keysOf(old), false);
            }
        }
        for (ColumnData column : union(before.columns.keySet(), after.columns.keySet())) {
            if (before.columns.get(column) != after.columns.get(column)) {
                difference.noteValues(column.store(), before.columns.get(column), true);
                difference.noteValues(column.store(), after.columns.get(column), false);
            }
        }
        difference
                .changes
                .entrySet()
                .removeIf(each -> each.getKey()
                        .areEqual(each.getValue().before(), each.getValue().after()));
        return difference.changes;
    }

    // One that has only moved to another row is noted on both sides, and so is no change.
    private void noteLives(long[] entities, long[] others, boolean isBefore) {
        for (int row = 0; row < entities.length; row++) {
            if (row >= others.length || entities[row] != others[row]) {
                note(Place.lifeOf(replacements.heirOf(entities[row])), Place.ALIVE, isBefore);
            }
        }
    }

    private void noteValues(Store store, ReplicaImage.@Nullable Values values, boolean isBefore) {
        if (values == null) {
            return;
        }
        Column<Object> column = values.image.column();
        if (store instanceof Cell cell) {
            List<Object> rows = Objects.requireNonNull(Place.rowsOf(cell, column, values.image.rows));
            note(
                    Place.of(cell),
                    rows.stream()
                            .map(row -> replacements.withHeirs(cell.type(), row))
                            .toList(),
                    isBefore);
            return;
        }
        long[] entities = keysOf(values.entities);
        for (int row = 0; row < entities.length; row++) {
            long entity = replacements.heirOf(entities[row]);
            if (ReplicaImage.isOwn((ComponentInfo) store, Realm.of(entity), authority)) {
                Object value = TypeHandles.detach(store.handle(), column.get(row));
                note(new Place(entity, store), replacements.withHeirs(store.type(), value), isBefore);
            }
        }
    }

    private void note(Place place, Object value, boolean isBefore) {
        ValueChange known = changes.getOrDefault(place, new ValueChange(null, null));
        changes.put(place, isBefore ? new ValueChange(value, known.after()) : new ValueChange(known.before(), value));
    }

    private static long[] keysOf(ReplicaImage.@Nullable Entities entities) {
        return entities == null ? NO_ENTITIES : entities.keys;
    }

    private static <T> Set<T> union(Set<T> first, Set<T> second) {
        Set<T> both = new LinkedHashSet<>(first);
        both.addAll(second);
        return both;
    }
}
