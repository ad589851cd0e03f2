package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.relation.PairIndex;
import dev.covey.ecs.internal.relation.Relation;
import dev.covey.ecs.internal.relation.RelationIndex;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.storage.Table;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Removes components and despawns entities, with whatever hangs on them. Whenever a hook runs, every link has a live
 * target that lists it.
 */
final class Remover {
    private final Storage storage;
    private final Hooks hooks;
    private final RelationIndex relations;

    private final LongArrayList stack = new LongArrayList();

    Remover(Storage storage, Hooks hooks, RelationIndex relations) {
        this.storage = storage;
        this.hooks = hooks;
        this.relations = relations;
    }

    /** Removes a component that the entity has. */
    void remove(long entity, ComponentInfo component, boolean fireHooks) {
        if (component.isReactive()) {
            announceRemoval(entity, component, fireHooks);
        }
        storage.remove(entity, component);
    }

    void despawn(long entity, long location) {
        if (relations.all().length == 0) {
            despawnOne(entity, location, true);
        } else {
            despawnTree(entity, true);
        }
    }

    /** Returns whether despawning an entity sets nothing off, and takes nothing with it. */
    boolean isSilent(long entity, Table table) {
        if (table.isReactive() || hasReactiveSparse(entity)) {
            return false;
        }
        for (Relation relation : relations.all()) {
            if (relation.anySource(entity) != Keys.NONE) {
                return false;
            }
        }
        for (PairIndex index : relations.pairs()) {
            if (index.anyFrom(entity)) {
                return false;
            }
        }
        return true;
    }

    /** Takes all that is transient off a simulated entity that is about to vanish. Only discard hooks run. */
    void stripTransient(long entity) {
        for (Relation relation : relations.all()) {
            for (long source = relation.firstSource(entity, Realm.TRANSIENT);
                    source != Keys.NONE;
                    source = relation.firstSource(entity, Realm.TRANSIENT)) {
                if (relation.despawnsWithTarget()) {
                    despawnTree(source, false);
                } else {
                    remove(source, relation.component(), false);
                }
            }
        }
        for (ComponentInfo component : storage.components().sparse()) {
            if (component.isTransient() && storage.has(entity, component)) {
                remove(entity, component, false);
            }
        }
    }

    void compact() {
        stack.trimToSize();
    }

    // Sources go before their target. The stack is the path from the root to the entity at hand.
    void despawnTree(long root, boolean fireHooks) {
        // One owning relationship has no loops, but two together can.
        LongHashSet path = null;
        stack.clear();
        stack.addLong(root);
        while (!stack.isEmpty()) {
            long entity = stack.getLong(stack.size() - 1);
            long dependent = releaseSources(entity, path, fireHooks);
            if (dependent == Keys.NONE) {
                despawnOne(stack.popLong(), storage.locate(entity), fireHooks);
                if (path != null) {
                    path.remove(entity);
                }
            } else {
                stack.addLong(dependent);
                if (relations.owningCount() > 1) {
                    path = path == null ? new LongHashSet() : path;
                    path.add(entity);
                }
            }
        }
    }

    /**
     * Takes the link off a target's sources up to the first that has to be despawned, and returns that one. One on the
     * path is being despawned already, and will outlive this target.
     */
    private long releaseSources(long target, @Nullable LongHashSet path, boolean fireHooks) {
        for (Relation relation : relations.all()) {
            for (long source = relation.anySource(target); source != Keys.NONE; source = relation.anySource(target)) {
                if (relation.despawnsWithTarget() && (path == null || !path.contains(source))) {
                    return source;
                }
                remove(source, relation.component(), fireHooks);
            }
        }
        for (PairIndex index : relations.pairs()) {
            if (index.anyFrom(target)) {
                for (long pair : index.pairsAt(target, true, true)) {
                    despawnOne(pair, storage.locate(pair), fireHooks);
                }
            }
        }
        return Keys.NONE;
    }

    private void despawnOne(long entity, long location, boolean fireHooks) {
        if (!storage.tableAt(location).isReactive() && !hasReactiveSparse(entity)) {
            storage.despawn(entity, location);
            return;
        }
        if (fireHooks) {
            hooks.involve().set(0, storage.components().all().size());
            fireRemoval(entity);
        }
        for (Relation relation : relations.all()) {
            relation.unlink(entity);
        }
        for (ComponentInfo component : storage.components().sparse()) {
            discard(entity, location, component);
        }
        storage.despawn(entity, location);
    }

    /** Returns whether nothing but an entity's table decides if it {@link #isSilent}. */
    boolean isSilenceByTable() {
        for (ComponentInfo component : storage.components().sparse()) {
            if (component.isReactive()) {
                return false;
            }
        }
        return relations.all().length == 0 && relations.pairs().length == 0;
    }

    private boolean hasReactiveSparse(long entity) {
        for (ComponentInfo component : storage.components().sparse()) {
            if (component.isReactive() && storage.has(entity, component)) {
                return true;
            }
        }
        return false;
    }

    private void discard(long entity, long location, ComponentInfo component) {
        Object value = component.hasDiscardHook() ? storage.find(entity, location, component) : null;
        if (value != null) {
            component.discard(value);
        }
    }

    private void announceRemoval(long entity, ComponentInfo component, boolean fireHooks) {
        if (fireHooks) {
            hooks.involve().set(component.id());
            fireRemoval(entity);
        }
        Relation relation = relations.find(component);
        if (relation != null) {
            relation.unlink(entity);
        }
        discard(entity, storage.locate(entity), component);
    }

    private void fireRemoval(long entity) {
        hooks.fire(Hooks.Moment.REPLACE, entity);
        hooks.fire(Hooks.Moment.REMOVE, entity);
    }
}
