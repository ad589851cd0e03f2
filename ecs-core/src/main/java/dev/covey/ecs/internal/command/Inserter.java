package dev.covey.ecs.internal.command;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Guard;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import dev.covey.ecs.internal.storage.TableMove;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Objects;

/** Spawns entities and inserts components. Everything is checked before anything is changed. */
final class Inserter {
    private final Storage storage;
    private final Guard guard;
    private final Recipes recipes;
    private final Hooks hooks;
    private final RelationIndex relations;
    private long writes;

    Inserter(Storage storage, Recipes recipes, Hooks hooks, RelationIndex relations) {
        this.storage = storage;
        this.guard = storage.guard();
        this.recipes = recipes;
        this.hooks = hooks;
        this.relations = relations;
    }

    /** Returns a number that changes whenever values are stored outside a hook, provided that one of them is transient. */
    long writes() {
        return writes;
    }

    long spawn(Object[] values, int from, int count) {
        Recipe likely = recipes.last();
        Table table = likely == null || guard.forbidsWrites() ? null : likely.writeNextRow(values, from, count);
        return table != null
                ? storage.spawn(table)
                : spawnInSteps(recipes.of(values, from, count), values, from, count);
    }

    /** Spawns equal entities into {@code entities}, a column at a time. Returns false if they need more than that. */
    boolean spawnAll(Object[] values, long[] entities) {
        Recipe recipe = recipes.of(values, 0, values.length);
        if (!recipe.plain || entities.length == 0) {
            return false;
        }
        Table table = recipe.spawnTable();
        storage.directory(recipe.realm).reserve(entities.length);
        table.reserve(entities.length);
        int firstRow = table.size();
        spawn(values, 0, values.length);
        storage.spawnAll(table, entities.length - 1);
        System.arraycopy(table.entities(), firstRow, entities, 0, entities.length);
        for (ColumnData column : table.columns()) {
            column.repeat(firstRow, table.size(), true);
        }
        return true;
    }

    /** Inserts one value into a live entity if that needs nothing but storing it, and returns whether it did. */
    boolean tryInsert(long entity, Object value) {
        Recipe recipe = recipes.of(Bindings.classOf(value, "component"));
        ComponentInfo component = recipe.sole;
        if (component == null || !guard.allowsAnyChange()) {
            return false;
        }
        return component.isSparse()
                ? storage.putSparse(entity, component, value)
                : putInTable(entity, recipe, component, value);
    }

    void insert(long entity, long location, Object[] values, int from, int count) {
        Recipe recipe = recipes.of(values, from, count);
        if (recipe.hasBundle) {
            Object[] flat =
                    Recipes.flatten(values, from, count, new ArrayList<>()).toArray();
            insert(entity, location, flat, 0, flat.length);
            return;
        }
        Table table = storage.tableAt(location);
        if (recipe.realm == Realm.TRANSIENT && table.realm() != Realm.TRANSIENT) {
            throw new InvalidDataException("Entity " + Keys.text(entity)
                    + " is simulated and cannot become transient. Give TransientEntity to spawn.");
        }
        if (guard.isLocked() && !onlyOverwrites(entity, recipe)) {
            guard.requireUnlocked("insert " + recipe.components[0]);
        }
        validate(entity, table.realm(), recipe, values, from);
        TableMove move = recipe.moveFrom(table);
        if (recipe.reactive && !guard.isLocked()) {
            insertAndReact(entity, move, recipe, values, from);
        } else {
            write(entity, moveRow(entity, location, move), move, false, recipe, values, from);
        }
    }

    /** Returns whether the values point a relationship at a dead entity. They hold no bundle. */
    boolean hasDeadTarget(Object[] values, int from, int count) {
        Recipe recipe = recipes.of(values, from, count);
        for (int i = 0; recipe.reactive && i < count; i++) {
            Relation relation = relations.find(recipe.components[i]);
            if (relation != null
                    && !storage.isAlive(
                            relation.stagedTarget(stage(recipe.components[i], Realm.TRANSIENT, values[from + i])))) {
                return true;
            }
        }
        return false;
    }

    private long spawnInSteps(Recipe recipe, Object[] values, int from, int count) {
        if (recipe.hasBundle) {
            Object[] flat =
                    Recipes.flatten(values, from, count, new ArrayList<>()).toArray();
            return spawn(flat, 0, flat.length);
        }
        if (recipe.realm != Realm.TRANSIENT) {
            guard.requireWritable("a new entity");
        }
        Table table = recipe.spawnTable();
        if (recipe.writeNextRow(values, from, count) != null) {
            return storage.spawn(table);
        }
        validate(Keys.NONE, recipe.realm, recipe, values, from);
        table.reserve(1);
        int row = table.size();
        long entity = storage.spawn(table);
        write(entity, row, recipe.moveFrom(table), true, recipe, values, from);
        if (recipe.reactive) {
            linkAll(entity, recipe);
            involve(recipe, recipe.components.length);
            hooks.fire(Hooks.Moment.ADD, entity);
            hooks.fire(Hooks.Moment.INSERT, entity);
        }
        return entity;
    }

    private void insertAndReact(long entity, TableMove move, Recipe recipe, Object[] values, int from) {
        int given = recipe.classes.length;
        long location = storage.locate(entity);
        involve(recipe, given);
        hooks.fire(Hooks.Moment.REPLACE, entity);

        for (int i = 0; i < given; i++) {
            ComponentInfo component = recipe.components[i];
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
        for (ComponentInfo component : recipe.components) {
            involved.set(component.id(), !storage.has(entity, component));
        }
        write(entity, moveRow(entity, location, move), move, false, recipe, values, from);
        linkAll(entity, recipe);
        hooks.fire(Hooks.Moment.ADD, entity);
        for (int i = 0; i < given; i++) {
            involved.set(recipe.components[i].id());
        }
        hooks.fire(Hooks.Moment.INSERT, entity);
    }

    private boolean putInTable(long entity, Recipe recipe, ComponentInfo component, Object value) {
        long location = storage.locate(entity);
        if (location == Location.NOWHERE) {
            return false;
        }
        TableMove move = recipe.moveFrom(storage.tableAt(location));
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
            long entity, int row, TableMove move, boolean spawned, Recipe recipe, Object[] values, int from) {
        if (!guard.isLocked()) { // A hook's own write says nothing about the command that set it off.
            writes++;
        }
        Table table = move.target();
        for (int i = 0; i < recipe.components.length; i++) {
            ComponentInfo component = recipe.components[i];
            boolean given = i < recipe.classes.length;
            Object value = given ? values[from + i] : recipe.defaults[i];
            ColumnData column = table.column(component);
            if (column != null) {
                boolean isNew = spawned || move.source().column(component) == null;
                if (given || isNew) {
                    column.set(row, value, isNew);
                }
            } else if (given || !storage.has(entity, component)) {
                storage.putSparse(entity, component, value);
            }
        }
    }

    void validate(long entity, Realm realm, Recipe recipe, Object[] values, int from) {
        for (int i = 0; i < recipe.components.length; i++) {
            ComponentInfo component = recipe.components[i];
            if (component.isSimulatedIn(realm)) {
                guard.requireWritable(component);
            }
            if (!component.acceptsAnyValue()) {
                ColumnData staging =
                        stage(component, realm, i < recipe.classes.length ? values[from + i] : recipe.defaults[i]);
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

    private boolean onlyOverwrites(long entity, Recipe recipe) {
        for (ComponentInfo component : recipe.components) {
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

    private void linkAll(long entity, Recipe recipe) {
        for (ComponentInfo component : recipe.components) {
            Relation relation = relations.find(component);
            if (relation != null) {
                relation.link(entity);
            }
        }
    }

    private void involve(Recipe recipe, int count) {
        BitSet involved = hooks.involve();
        for (int i = 0; i < count; i++) {
            involved.set(recipe.components[i].id());
        }
    }
}
