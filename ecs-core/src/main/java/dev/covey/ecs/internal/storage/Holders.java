package dev.covey.ecs.internal.storage;

import dev.covey.ecs.internal.base.Realm;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.agrona.collections.LongHashSet;

/** The simulated entities that had one component at some moment, kept to find out later who has lost or gained it. */
public final class Holders {
    private final Storage storage;
    private final ComponentInfo component;
    private final Map<Table, long[]> before = new LinkedHashMap<>();

    public Holders(Storage storage, ComponentInfo component) {
        this.storage = storage;
        this.component = component;
        tables().forEach(table -> before.put(table, Arrays.copyOf(table.entities(), table.size())));
    }

    /** Passes each entity whose row a cursor has yet to see. */
    public void forEachUnseen(ChangeClock.Cursor cursor, LongConsumer action) {
        for (Table table : before.keySet()) {
            ColumnData column = Objects.requireNonNull(table.column(component));
            Stamps stamps = cursor.stampsOf(column);
            for (int row = 0, end = column.mayBeAhead(stamps, cursor.position()) ? table.size() : 0; row < end; row++) {
                if (stamps.values()[row] > cursor.position()) {
                    action.accept(table.entities()[row]);
                }
            }
        }
    }

    /** Passes each entity that had the component and lacks it now, and then each that has it only now. */
    public void compare(LongConsumer lost, LongConsumer gained) {
        LongHashSet moved = new LongHashSet();
        before.forEach((table, old) -> forEachUnmatched(old, old.length, table.entities(), table.size(), entity -> {
            if (storage.has(entity, component)) {
                moved.add(entity);
            } else {
                lost.accept(entity);
            }
        }));
        for (Table table : tables()) {
            long[] old = before.getOrDefault(table, new long[0]);
            forEachUnmatched(table.entities(), table.size(), old, old.length, entity -> {
                if (!moved.contains(entity)) {
                    gained.accept(entity);
                }
            });
        }
    }

    private List<Table> tables() {
        if (component.isSparse()) {
            return List.of(component.sparseSet(Realm.SIMULATED).dense());
        }
        return storage.tables().active().stream()
                .filter(table -> table.realm() == Realm.SIMULATED && table.column(component) != null)
                .toList();
    }

    /** Passes the entities whose row holds another in the second array. After a short rollback those are few. */
    private static void forEachUnmatched(long[] entities, int size, long[] others, int otherSize, LongConsumer action) {
        for (int row = 0; row < size; row++) {
            if (row >= otherSize || entities[row] != others[row]) {
                action.accept(entities[row]);
            }
        }
    }
}
