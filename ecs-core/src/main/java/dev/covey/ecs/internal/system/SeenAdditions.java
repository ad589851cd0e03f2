package dev.covey.ecs.internal.system;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ChangeClock;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.UnseenRows;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.agrona.collections.LongHashSet;

/** The entities in which some {@code @Added} filters had seen a component before a rollback, so that a re-run does not show it again. */
final class SeenAdditions {
    private final Storage storage;
    private final ComponentInfo component;
    private final List<long[]> holders;
    private final List<Watcher> watchers;

    SeenAdditions(Storage storage, ComponentInfo component, List<ChangeClock.Cursor> cursors) {
        this.storage = storage;
        this.component = component;
        holders = UnseenRows.tablesOf(storage, component).stream()
                .filter(table -> table.realm() != Realm.TRANSIENT)
                .map(table -> Arrays.copyOf(table.entities(), table.size()))
                .toList();
        watchers = cursors.stream()
                .filter(cursor -> cursor.position() != ChangeClock.NEVER)
                .map(cursor -> new Watcher(cursor, UnseenRows.of(storage, component, cursor)))
                .toList();
    }

    /** Takes out of each filter's sight what it has seen. {@code present} gives the id that an entity of then has now, or none. */
    void hideRepeats(LongUnaryOperator present) {
        for (Watcher watcher : watchers) {
            LongHashSet unseen = UnseenRows.of(storage, component, watcher.cursor());
            int before = unseen.size();
            for (long[] entities : holders) {
                for (int row = 0; row < entities.length && !unseen.isEmpty(); row++) {
                    if (!watcher.unseenBefore().contains(entities[row])) {
                        unseen.remove(present.applyAsLong(entities[row]));
                    }
                }
            }
            if (unseen.size() < before) {
                UnseenRows.set(watcher.cursor(), unseen);
            }
        }
    }

    private record Watcher(ChangeClock.Cursor cursor, LongHashSet unseenBefore) {}
}
