package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.MoveBatch;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.TableMove;
import java.util.Objects;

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

    /** Spawns entities, and puts each in its command's place in {@code subjects}. Every command has this many operands. */
    int spawn(long[] subjects, int from, int to, Object[] operands, int firstOperand, int operandsEach) {
        InsertPlan plan = plans.of(operands, firstOperand, operandsEach);
        if (!plan.plain || plan.hasViews || plan.hasRuntimeTypes) {
            return from;
        }
        int count = 1;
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
        int next = from;
        try {
            for (int operand = firstOperand; next < to && operands[operand].getClass() == type; next++, operand++) {
                long location = storage.locateEntity(entities[next]);
                if (location == Location.NOWHERE) {
                    break;
                }
                insert(entities[next], location, plan, operands[operand]);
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
        int next = from;
        try {
            for (int operand = firstOperand; next < to && operands[operand] == type; next++, operand++) {
                long location = storage.locateEntity(entities[next]);
                if (location == Location.NOWHERE) {
                    break;
                }
                remove(entities[next], location, component);
            }
        } finally {
            batch.complete();
        }
        return next;
    }

    int despawn(long[] entities, int from, int to) {
        int next = from;
        try {
            while (next < to && despawn(entities[next])) {
                next++;
            }
        } finally {
            batch.complete();
        }
        return next;
    }

    private void insert(long entity, long location, InsertPlan plan, Object value) {
        TableMove move = plan.moveFrom(storage.tableAt(location));
        Table target = move.target();
        ColumnData column = Objects.requireNonNull(target.column(plan.components[0]));
        if (target == move.source()) {
            column.set(Location.row(location), value, false);
        } else {
            target.reserve(1);
            // The row is not the table's yet, so a refused value leaves the entity as it was.
            column.set(target.size(), value, true);
            batch.move(entity, Location.row(location), move);
        }
    }

    private void remove(long entity, long location, ComponentInfo component) {
        Table table = storage.tableAt(location);
        if (table.column(component) != null) {
            TableMove move = storage.tables().without(table, component);
            move.target().reserve(1);
            batch.move(entity, Location.row(location), move);
        }
    }

    private boolean despawn(long entity) {
        long location = storage.locateEntity(entity);
        if (location == Location.NOWHERE) {
            return false;
        }
        Table table = storage.tableAt(location);
        if (storage.isReserved(table) || !remover.isSilent(entity, table)) {
            return false;
        }
        batch.despawn(entity, table, Location.row(location));
        return true;
    }
}
