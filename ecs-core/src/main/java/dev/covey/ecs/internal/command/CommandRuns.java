package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.DepartedRows;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.MoveBatch;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.TableMove;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Applies a run of like commands together: a system that queues one insert usually queues hundreds. It takes only commands that set
 * nothing off, so no code of the game can tell them from those that are applied one by one. Each method goes from one command up to the first
 * that it cannot take, and returns the index of that one.
 */
final class CommandRuns {
    private final Storage storage;
    private final InsertPlans plans;
    private final Remover remover;
    private final MoveBatch batch;

    CommandRuns(Storage storage, InsertPlans plans, Remover remover) {
        this.storage = storage;
        this.plans = plans;
        this.remover = remover;
        batch = new MoveBatch(storage);
    }

    /** Spawns entities, and puts each in its command's place in {@code subjects}. Every command has this many operands, and if they are
     * alike, of the same classes. */
    int spawn(long[] subjects, int from, int to, boolean alike, Object[] operands, int firstOperand, int operandsEach) {
        InsertPlan plan = plans.of(operands, firstOperand, operandsEach);
        if (!plan.plain || plan.hasViews || plan.hasRuntimeTypes) {
            return from;
        }
        int count = alike ? to - from : 1;
        while (from + count < to && plan.matches(operands, firstOperand + count * operandsEach, operandsEach)) {
            count++;
        }
        Table table = plan.spawnTable();
        int firstRow = table.size();
        storage.directory(plan.realm).reserve(count);
        table.reserve(count);
        try {
            for (int i = 0; i < operandsEach; i++) {
                Objects.requireNonNull(table.column(plan.components[i]))
                        .setNewRows(firstRow, count, operands, firstOperand + i, operandsEach);
            }
        } catch (InvalidDataException refused) {
            // The rows are not the table's yet. One by one, those before the refused value are spawned, and then it is
            // thrown again.
            for (int i = 0; i < count; i++) {
                subjects[from + i] = storage.spawn(Objects.requireNonNull(
                        plan.writeNextRow(operands, firstOperand + i * operandsEach, operandsEach)));
            }
            throw refused;
        }
        storage.spawnAll(table, count);
        System.arraycopy(table.entities(), firstRow, subjects, from, count);
        return from + count;
    }

    /** Gives each entity the one value that its command has. */
    int insert(long[] entities, int from, int to, Object[] operands, int firstOperand) {
        Class<?> type = operands[firstOperand].getClass();
        InsertPlan plan = plans.of(type);
        if (!plan.plain || plan.hasViews || plan.realm == Realm.TRANSIENT) {
            return from;
        }
        int shift = firstOperand - from;
        int next = from;
        try {
            while (next < to && operands[next + shift].getClass() == type) {
                Table table = tableOf(entities[next]);
                if (table == null) {
                    break;
                }
                next = insertInto(table, plan, entities, next, to, operands, shift);
            }
        } finally {
            batch.complete();
        }
        return next;
    }

    /** Takes off each entity the class that its command has. */
    int remove(long[] entities, int from, int to, Object[] operands, int firstOperand) {
        Class<?> type = (Class<?>) operands[firstOperand];
        ComponentInfo component = storage.components().of(type);
        if (component.isSparse() || !component.leavesPlainly()) {
            return from;
        }
        int shift = firstOperand - from;
        int next = from;
        try {
            while (next < to && operands[next + shift] == type) {
                Table table = tableOf(entities[next]);
                if (table == null) {
                    break;
                }
                next = table.column(component) == null
                        ? next + 1
                        : removeFrom(table, component, entities, next, to, operands, shift);
            }
        } finally {
            batch.complete();
        }
        return next;
    }

    int despawn(long[] entities, int from, int to) {
        int next = from;
        try {
            while (next < to) {
                Table table = tableOf(entities[next]);
                if (table == null || storage.isReserved(table) || !remover.isSilent(entities[next], table)) {
                    break;
                }
                next = despawnFrom(table, entities, next, to);
            }
        } finally {
            batch.complete();
        }
        return next;
    }

    // A system goes through one table after another, and so do its commands. These three loops each stay in one table.
    private int insertInto(
            Table table, InsertPlan plan, long[] entities, int from, int to, Object[] values, int shift) {
        TableMove move = plan.moveFrom(table);
        Table target = move.target();
        ColumnData column = Objects.requireNonNull(target.column(plan.components[0]));
        DepartedRows departures = target == table ? null : batch.leaving(table, move);
        Class<?> type = values[from + shift].getClass();
        int next = from;
        for (; next < to && values[next + shift].getClass() == type; next++) {
            int row = rowIn(table, entities[next]);
            if (row < 0) {
                break;
            } else if (departures == null) {
                column.set(row, values[next + shift], false);
            } else {
                target.reserve(1);
                // The row is not the table's yet, so a refused value leaves the entity as it was.
                column.set(target.size(), values[next + shift], true);
                departures.move(entities[next], row, target);
            }
        }
        return next;
    }

    private int removeFrom(
            Table table, ComponentInfo component, long[] entities, int from, int to, Object[] types, int shift) {
        TableMove move = storage.tables().without(table, component);
        Table target = move.target();
        DepartedRows departures = batch.leaving(table, move);
        int next = from;
        for (; next < to && types[next + shift] == types[from + shift]; next++) {
            int row = rowIn(table, entities[next]);
            if (row < 0) {
                break;
            }
            target.reserve(1);
            departures.move(entities[next], row, target);
        }
        return next;
    }

    private int despawnFrom(Table table, long[] entities, int from, int to) {
        DepartedRows departures = batch.leaving(table, null);
        boolean allSilent = remover.isSilenceByTable();
        int next = from;
        for (; next < to; next++) {
            int row = rowIn(table, entities[next]);
            if (row < 0 || !(allSilent || remover.isSilent(entities[next], table))) {
                break;
            }
            batch.despawn(entities[next], row, departures);
        }
        return next;
    }

    private @Nullable Table tableOf(long entity) {
        long location = storage.locateEntity(entity);
        return location == Location.NOWHERE ? null : storage.tableAt(location);
    }

    /** Returns an entity's row, or -1 if it is dead or in another table. */
    private int rowIn(Table table, long entity) {
        long location = storage.locate(entity);
        return location != Location.NOWHERE && Location.table(location) == table.id() ? Location.row(location) : -1;
    }
}
