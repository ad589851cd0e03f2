package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.relation.RelationIndex;
import dev.covey.ecs.internal.storage.AccessGuard;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.TableMove;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.spi.View;
import dev.covey.ecs.spi.ViewColumn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Spawns entities and inserts components. Everything is checked before anything is changed. */
final class Inserter {
    /** Says of a given value that it is meant for this entity alone, so that it is stored as it is. */
    static final Predicate<Object> ORIGINALS = value -> false;

    /** Says of a given value that other entities have it too, so that it is made distinct. */
    static final Predicate<Object> COPIES = value -> true;

    private static final Object[] NO_VALUES = {};

    private final Storage storage;
    private final AccessGuard guard;
    private final InsertPlans plans;
    private final Hooks hooks;
    private final RelationIndex relations;
    private long writes;

    Inserter(Storage storage, InsertPlans plans, Hooks hooks, RelationIndex relations) {
        this.storage = storage;
        this.guard = storage.guard();
        this.plans = plans;
        this.hooks = hooks;
        this.relations = relations;
    }

    /** Returns a number that changes whenever values are stored outside a hook, provided that one of them is transient. */
    long writes() {
        return writes;
    }

    long spawn(Object[] values, int from, int count) {
        InsertPlan likely = plans.last();
        Table table = likely == null || guard.forbidsWrites() ? null : likely.writeNextRow(values, from, count);
        return table != null
                ? storage.spawn(table)
                : spawnInSteps(plans.of(values, from, count), values, from, count, ORIGINALS);
    }

    /** Spawns an entity from values that may be copies. Only hand-written ones are tested. */
    long spawn(Object[] values, Predicate<Object> isCopy) {
        return spawnInSteps(plans.of(values, 0, values.length), values, 0, values.length, isCopy);
    }

    /** Gives checked values to an entity that has just been put in its plan's table. It is not linked, and no hook runs. */
    void fillCopy(long entity, InsertPlan plan, Object[] values, Predicate<Object> isCopy) {
        int row = Location.row(storage.locate(entity));
        write(entity, row, plan.moveFrom(plan.spawnTable()), true, plan, values, 0, isCopy);
    }

    /** Runs the hooks of a new entity that is complete. */
    void announceSpawn(long entity, InsertPlan plan) {
        if (plan.reactive) {
            involve(plan, plan.components.length);
            hooks.fire(Hooks.Moment.ADD, entity);
            hooks.fire(Hooks.Moment.INSERT, entity);
        }
    }

    /** Makes copies distinct from a row to the table's end, if their type asks for that. */
    static void makeDistinct(ColumnData data, Table table, int firstRow) {
        if ((Object) data.column() instanceof ViewColumn<?> column) {
            for (int row = firstRow; row < table.size(); row++) {
                column.makeDistinct(row, table.entities()[row]);
            }
        }
    }

    /** Spawns equal entities into {@code entities}, a column at a time. Returns false if they need more than that. */
    boolean spawnAll(Object[] values, long[] entities) {
        InsertPlan plan = plans.of(values, 0, values.length);
        if (!plan.plain || entities.length == 0) {
            return false;
        }
        Table table = plan.spawnTable();
        storage.directory(plan.realm).reserve(entities.length);
        table.reserve(entities.length);
        int firstRow = table.size();
        spawn(values, 0, values.length);
        storage.spawnAll(table, entities.length - 1);
        System.arraycopy(table.entities(), firstRow, entities, 0, entities.length);
        for (ColumnData column : table.columns()) {
            column.repeat(firstRow, table.size(), true);
            makeDistinct(column, table, firstRow);
        }
        return true;
    }

    /** Inserts one value into a live entity if that needs nothing but storing it, and returns whether it did. */
    boolean tryInsert(long entity, Object value) {
        InsertPlan plan = plans.of(TypeHandles.classOf(value, "component"));
        ComponentInfo component = plan.sole;
        if (component == null || !guard.allowsAnyChange()) {
            return false;
        }
        return component.isSparse()
                ? storage.putSparse(entity, component, value)
                : putInTable(entity, plan, component, value);
    }

    void insert(long entity, long location, Object[] values, int from, int count, Predicate<Object> isCopy) {
        InsertPlan plan = plans.of(values, from, count);
        if (plan.hasBundle) {
            Object[] flat =
                    InsertPlans.flatten(values, from, count, new ArrayList<>()).toArray();
            insert(entity, location, flat, 0, flat.length, isCopy);
        } else {
            insert(entity, location, plan, values, from, isCopy);
        }
    }

    void insert(long entity, long location, InsertPlan plan, Object[] values, int from, Predicate<Object> isCopy) {
        Table table = storage.tableAt(location);
        if (plan.realm == Realm.TRANSIENT && table.realm() != Realm.TRANSIENT) {
            throw new InvalidDataException("Entity " + Keys.text(entity)
                    + " is simulated and cannot become transient. Give TransientEntity to spawn.");
        }
        if (guard.isLocked() && !onlyOverwrites(entity, plan)) {
            guard.requireUnlocked("insert " + plan.components[0]);
        }
        validate(entity, table.realm(), plan, values, from);
        TableMove move = plan.moveFrom(table);
        if (plan.reactive && !guard.isLocked()) {
            insertAndReact(entity, move, plan, values, from, isCopy);
            if (plan.requiresDisabled && DisabledCause.isOnlyTree(storage, entity)) {
                insert(entity, storage.locate(entity), DisabledCause.ownWish(), 0, 1, ORIGINALS);
            }
        } else {
            write(entity, moveRow(entity, location, move), move, false, plan, values, from, isCopy);
        }
    }

    /** Returns whether the values point a relationship at a dead entity. They hold no bundle. */
    boolean hasDeadTarget(Object[] values, int from, int count) {
        InsertPlan plan = plans.of(values, from, count);
        for (int i = 0; plan.reactive && i < count; i++) {
            if (isDeadLink(plan.components[i], values[from + i])) {
                return true;
            }
        }
        return false;
    }

    /** Returns the values without the links to dead entities, or null if one of those is to an owner. They hold no bundle. */
    Object @Nullable [] withoutDeadLinks(Object[] values, int from, int count) {
        InsertPlan plan = plans.of(values, from, count);
        List<Object> kept = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (!isDeadLink(plan.components[i], values[from + i])) {
                kept.add(values[from + i]);
            } else if (relations.of(plan.components[i]).despawnsWithTarget()) {
                return null;
            }
        }
        return kept.toArray();
    }

    private boolean isDeadLink(ComponentInfo component, Object value) {
        Relation relation = relations.find(component);
        return relation != null && !storage.isEntity(relation.stagedTarget(stage(component, Realm.TRANSIENT, value)));
    }

    private long spawnInSteps(InsertPlan plan, Object[] values, int from, int count, Predicate<Object> isCopy) {
        if (plan.hasBundle) {
            Object[] flat =
                    InsertPlans.flatten(values, from, count, new ArrayList<>()).toArray();
            return spawn(flat, isCopy);
        }
        long entity = spawnUnannounced(plan, values, from, count, isCopy, NO_VALUES);
        announceSpawn(entity, plan);
        return entity;
    }

    /** Spawns and links an entity from values that hold no bundle. No hook runs. */
    long spawnUnannounced(
            InsertPlan plan, Object[] values, int from, int count, Predicate<Object> isCopy, Object[] checked) {
        if (plan.realm != Realm.TRANSIENT) {
            guard.requireWritable("a new entity");
        }
        Table table = plan.spawnTable();
        if (!plan.hasViews && plan.writeNextRow(values, from, count) != null) {
            return storage.spawn(table);
        }
        validate(Keys.NONE, plan.realm, plan, values, from, checked);
        table.reserve(1);
        int row = table.size();
        long entity = storage.spawn(table);
        write(entity, row, plan.moveFrom(table), true, plan, values, from, isCopy);
        linkAll(entity, plan);
        return entity;
    }

    private void insertAndReact(
            long entity, TableMove move, InsertPlan plan, Object[] values, int from, Predicate<Object> isCopy) {
        int given = plan.classes.length;
        long location = storage.locate(entity);
        involve(plan, given);
        hooks.fire(Hooks.Moment.REPLACE, entity);

        for (int i = 0; i < given; i++) {
            ComponentInfo component = plan.components[i];
            Object old = component.hasDiscardHook() ? storage.find(entity, location, component) : null;
            if (old != null && old != values[from + i]) {
                component.discard(old);
            }
            Relation relation = relations.find(component);
            if (relation != null
                    && relation.target(entity)
                            != relation.stagedTarget(
                                    stage(component, move.source().realm(), values[from + i]))) {
                relation.unlink(entity);
            }
        }
        BitSet involved = hooks.involve();
        for (ComponentInfo component : plan.components) {
            involved.set(component.id(), !storage.has(entity, component));
        }
        write(entity, moveRow(entity, location, move), move, false, plan, values, from, isCopy);
        linkAll(entity, plan);
        hooks.fire(Hooks.Moment.ADD, entity);
        for (int i = 0; i < given; i++) {
            involved.set(plan.components[i].id());
        }
        hooks.fire(Hooks.Moment.INSERT, entity);
    }

    private boolean putInTable(long entity, InsertPlan plan, ComponentInfo component, Object value) {
        long location = storage.locate(entity);
        if (location == Location.NOWHERE) {
            return false;
        }
        TableMove move = plan.moveFrom(storage.tableAt(location));
        Objects.requireNonNull(move.target().column(component))
                .set(moveRow(entity, location, move), value, move.target() != move.source());
        return true;
    }

    private int moveRow(long entity, long location, TableMove move) {
        return move.target() == move.source()
                ? Location.row(location)
                : storage.move(entity, Location.row(location), move);
    }

    private void write(
            long entity,
            int row,
            TableMove move,
            boolean spawned,
            InsertPlan plan,
            Object[] values,
            int from,
            Predicate<Object> isCopy) {
        if (!guard.isLocked()) { // A hook's own write says nothing about the command that set it off.
            writes++;
        }
        Table table = move.target();
        for (int i = 0; i < plan.components.length; i++) {
            ComponentInfo component = plan.components[i];
            boolean given = i < plan.classes.length;
            Object value = given ? values[from + i] : plan.defaults[i];
            ColumnData column = table.column(component);
            boolean isNew = column != null
                    ? spawned || move.source().column(component) == null
                    : !storage.has(entity, component);
            if (!given && !isNew) {
                continue;
            }
            if (column != null) {
                column.set(row, value, isNew);
            } else {
                storage.putSparse(entity, component, value);
            }
            if (plan.hasViews && value instanceof View<?> && (!given || isCopy.test(value))) {
                makeDistinct(entity, component, column, row);
            }
        }
    }

    private static void makeDistinct(long entity, ComponentInfo component, @Nullable ColumnData inTable, int tableRow) {
        SparseSet set = inTable == null ? component.sparseSet(Realm.of(entity)) : null;
        ColumnData data = set == null ? Objects.requireNonNull(inTable) : set.data();
        if ((Object) data.column() instanceof ViewColumn<?> column) {
            column.makeDistinct(set == null ? tableRow : set.rowOf(entity), entity);
        }
    }

    void validate(long entity, Realm realm, InsertPlan plan, Object[] values, int from) {
        validate(entity, realm, plan, values, from, NO_VALUES);
    }

    /** @param checked values that are known to be storable; one of them in its own slot is not tried again */
    void validate(long entity, Realm realm, InsertPlan plan, Object[] values, int from, Object[] checked) {
        for (int i = 0; i < plan.components.length; i++) {
            ComponentInfo component = plan.components[i];
            if (component.isSimulatedIn(realm)) {
                guard.requireWritable(component);
            }
            boolean stored = i < plan.classes.length || entity == Keys.NONE || !storage.has(entity, component);
            boolean known = i < checked.length && i < plan.classes.length && checked[i] == values[from + i];
            if (stored && !known && !component.acceptsAnyValue()) {
                ColumnData staging =
                        stage(component, realm, i < plan.classes.length ? values[from + i] : plan.defaults[i]);
                Relation relation = relations.find(component);
                if (relation != null) {
                    relation.requireLinkable(entity, relation.stagedTarget(staging));
                }
            }
        }
    }

    private static ColumnData stage(ComponentInfo component, Realm realm, Object value) {
        ColumnData staging = component.staging(component.isSimulatedIn(realm));
        staging.column().set(0, value);
        staging.clearRows(0, 1);
        return staging;
    }

    private boolean onlyOverwrites(long entity, InsertPlan plan) {
        for (ComponentInfo component : plan.components) {
            boolean setsOff = component.isReactive()
                    && (component.hasDiscardHook()
                            || relations.find(component) != null
                            || hooks.watchValuesOf(component));
            if (setsOff || !storage.has(entity, component)) {
                return false;
            }
        }
        return true;
    }

    void linkAll(long entity, InsertPlan plan) {
        if (!plan.reactive) {
            return;
        }
        for (ComponentInfo component : plan.components) {
            Relation relation = relations.find(component);
            if (relation != null) {
                relation.link(entity);
            }
        }
    }

    private void involve(InsertPlan plan, int count) {
        BitSet involved = hooks.involve();
        for (int i = 0; i < count; i++) {
            involved.set(plan.components[i].id());
        }
    }
}
