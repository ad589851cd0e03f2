package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.TableMove;
import dev.covey.ecs.internal.type.TypeHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Changes all the entities of a query. The result is that of changing them one by one in the query's order, but where
 * nothing can tell the difference, whole tables move a column at a time.
 */
public final class Bulk {
    private final Mutator mutator;
    private final Storage storage;
    private final AccessGuard guard;
    private final QueryState query;

    public Bulk(Mutator mutator, QueryState query) {
        this.mutator = mutator;
        this.query = query;
        storage = mutator.storage();
        guard = storage.guard();
        guard.requireUnlocked("change all entities of a query");
        if (query.storage() != storage) {
            throw new WorldAccessException("The query belongs to another world. Take it from this one.");
        }
        mutator.flush();
    }

    public void insert(Object[] given) {
        // Copies, because a view of one of these very rows would expire with the first move.
        Object[] values = InsertPlans.flatten(given, 0, given.length, new ArrayList<>()).stream()
                .map(value ->
                        TypeHandles.detach(storage.components().ofValue(value).handle(), value))
                .toArray();
        InsertPlan plan = mutator.recipes().of(values, 0, values.length);

        if (plan.plain && plan.realm != Realm.TRANSIENT && mayMoveTables()) {
            List<Table> tables = query.occupiedTables();
            tables.forEach(table -> mutator.inserter().validate(Keys.NONE, table.realm(), plan, values, 0));
            tables.forEach(table -> insert(plan.moveFrom(table), plan.components, values));
            return;
        }
        for (long entity : query.entities()) {
            if (storage.isAlive(entity) && plan.hasViews) {
                mutator.insertCopy(entity, values);
            } else if (storage.isAlive(entity)) {
                mutator.insert(entity, values, 0, values.length);
            }
        }
    }

    public void remove(ComponentInfo component) {
        if (component.isSparse() || !component.leavesPlainly() || !mayMoveTables()) {
            for (long entity : query.entities()) {
                mutator.remove(entity, component);
            }
            return;
        }
        for (Table table : query.occupiedTables()) {
            if (table.column(component) != null) {
                storage.moveAll(storage.tables().without(table, component));
            }
        }
    }

    private boolean mayMoveTables() {
        return query.takesWholeTables() && guard.allowsAnyChange();
    }

    private void insert(TableMove move, ComponentInfo[] components, Object[] values) {
        Table target = move.target();
        int first = target == move.source() ? 0 : storage.moveAll(move);
        for (int i = 0; i < components.length; i++) {
            ColumnData column = Objects.requireNonNull(target.column(components[i]));
            column.column().set(first, values[i]);
            column.repeat(first, target.size(), move.source().column(components[i]) == null);
            Inserter.makeDistinct(column, target, first);
        }
    }
}
