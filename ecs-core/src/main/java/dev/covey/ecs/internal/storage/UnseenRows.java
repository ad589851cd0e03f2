package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Realm;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.agrona.collections.LongHashSet;

/**
 * What one watcher of a component has yet to see, as a set of entities. Stamps are shared by all watchers, so this is the way to
 * change what just one of them will see.
 */
public final class UnseenRows {
    private UnseenRows() {}

    public static LongHashSet of(Storage storage, ComponentInfo component, ChangeClock.Cursor cursor) {
        LongHashSet unseen = new LongHashSet();
        cursor.deferred().forEach(entity -> {
            if (storage.isAlive(entity)) {
                unseen.add(entity);
            }
        });
        for (Table table : tablesOf(storage, component)) {
            ColumnData column = Objects.requireNonNull(table.column(component));
            Stamps stamps = cursor.stampsOf(column);
            for (int row = 0, end = column.mayBeAhead(stamps, cursor.position()) ? table.size() : 0; row < end; row++) {
                if (stamps.values()[row] > cursor.position()) {
                    unseen.add(table.entities()[row]);
                }
            }
        }
        return unseen;
    }

    /** Makes a watcher see these entities in its next run, and of what has happened so far nothing else. */
    public static void set(ChangeClock.Cursor cursor, LongHashSet unseen) {
        cursor.pass();
        cursor.deferred().reset(new long[0]);
        unseen.forEachLong(cursor.deferred()::add);
    }

    /** Returns the tables that may hold a component, in every realm. */
    public static List<Table> tablesOf(Storage storage, ComponentInfo component) {
        if (component.isSparse()) {
            return Stream.of(Realm.values())
                    .map(realm -> component.sparseSet(realm).dense())
                    .toList();
        }
        return storage.tables().active().stream()
                .filter(table -> table.column(component) != null)
                .toList();
    }
}
