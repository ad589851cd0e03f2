package dev.covey.ecs.internal.storage;

import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Moves or despawns many entities, with the same result as {@link Storage} gives one by one. Ids and places change at once, and the
 * values follow in {@link #complete}, a column at a time. Until then nothing else may use the storage.
 *
 * <p>One batch only despawns, or only adds one component, or only removes one. So no table both loses and gains rows, and each that gains
 * has one source.
 */
public final class MoveBatch {
    private final Storage storage;
    private final IntArrayList sources = new IntArrayList();

    public MoveBatch(Storage storage) {
        this.storage = storage;
    }

    /** Returns the way out of a table, along a move or with null into nothing. It serves until {@link #complete}. */
    public DepartedRows leaving(Table table, @Nullable TableMove move) {
        DepartedRows departures = departuresOf(table);
        if (departures.begin(move)) {
            sources.addInt(table.id());
        }
        return departures;
    }

    public void despawn(long entity, int row, DepartedRows departures) {
        storage.removeAllSparse(entity);
        departures.despawn(entity, row);
    }

    public void complete() {
        if (!sources.isEmpty()) {
            for (int i = 0; i < sources.size(); i++) {
                departuresOf(storage.tables().get(sources.getInt(i))).complete();
            }
            sources.clear();
            storage.epoch().advance();
        }
    }

    private DepartedRows departuresOf(Table table) {
        return table.departures(storage.directory(table.realm()));
    }
}
