package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Realm;
import dev.covey.ecs.internal.storage.Storage;
import org.agrona.collections.LongArrayList;

/** Removes components and despawns entities, with whatever hangs on them. */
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

    // Sources go before their target. Each is unlinked as it is pushed, so links that loop across relationships end.
    private void despawnTree(long root, boolean fireHooks) {
        stack.clear();
        stack.addLong(root);
        while (!stack.isEmpty()) {
            long entity = stack.getLong(stack.size() - 1);
            long dependent = storage.isAlive(entity) ? releaseSources(entity, fireHooks) : Keys.NONE;
            if (dependent != Keys.NONE) {
                stack.addLong(dependent);
            } else {
                stack.popLong();
                if (storage.isAlive(entity)) {
                    despawnOne(entity, storage.locate(entity), fireHooks);
                }
            }
        }
    }

    /** Frees a target's sources up to the first that has to be despawned, and returns that one, unlinked. */
    private long releaseSources(long target, boolean fireHooks) {
        for (Relation relation : relations.all()) {
            for (long source = relation.anySource(target); source != Keys.NONE; source = relation.anySource(target)) {
                if (relation.despawnsWithTarget()) {
                    relation.unlink(source);
                    return source;
                }
                remove(source, relation.component(), fireHooks);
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
