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

    /** Moves an entity to the next row of a target that has room. The caller sets the column that it gains. */
    public void move(long entity, int row, TableMove move) {
        Table target = move.target();
        Directory directory = storage.directory(target.realm());
        leave(move.source(), row, move, directory);
        directory.place(entity, target, target.append(entity));
    }

    public void despawn(long entity, Table table, int row) {
        storage.removeAllSparse(entity);
        Directory directory = storage.directory(table.realm());
        leave(table, row, null, directory);
        directory.free(entity);
    }

    public void complete() {
        if (!sources.isEmpty()) {
            for (int i = 0; i < sources.size(); i++) {
                storage.tables().get(sources.getInt(i)).departures().complete();
            }
            sources.clear();
            storage.epoch().advance();
        }
    }

    private void leave(Table table, int row, @Nullable TableMove move, Directory directory) {
        DepartedRows departures = table.departures();
        if (departures.isEmpty()) {
            departures.begin(move);
            sources.addInt(table.id());
        }
        departures.add(row);
        directory.place(table.swapRemoveEntity(row), table, row);
    }
}
