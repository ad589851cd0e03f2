package dev.covey.ecs.internal.command;

import dev.covey.ecs.Disabled;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.internal.type.TypeHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One insert of those components that an entity lacks. Each transient value either enters the world or is discarded, once. */
public final class InsertIfNew {
    private final Mutator mutator;
    private final Storage storage;
    private final long entity;

    // Those that have yet to be inserted or discarded.
    private Object[] values;

    private InsertIfNew(Mutator mutator, long entity, Object[] values) {
        this.mutator = mutator;
        storage = mutator.storage();
        this.entity = entity;
        this.values = values;
    }

    public static void now(Mutator mutator, long entity, Object[] values) {
        mutator.storage().guard().requireOwner();
        mutator.storage().requireEntity(entity, "insert into");
        InsertIfNew insert = new InsertIfNew(mutator, entity, flat(values).toArray());
        Object[] surplus = insert.takeSurplus();
        insert.store();
        mutator.discardUnused(surplus, 0, surplus.length);
        mutator.flush();
    }

    /** Records it, with the values as they are now. This may run on any thread. */
    public static void later(Mutator mutator, CommandBuffer buffer, long entity, Object[] values) {
        Object[] detached = flat(values)
                .map(value -> TypeHandles.detach(TypeHandles.ofComponent(value), value))
                .toArray();
        InsertIfNew insert = new InsertIfNew(mutator, entity, detached);
        buffer.handOver(insert::applyOrDrop, insert::discard);
    }

    private static Stream<Object> flat(Object[] values) {
        return InsertPlans.flatten(values, 0, values.length, new ArrayList<>()).stream();
    }

    private void applyOrDrop() {
        Object[] surplus = takeSurplus();
        mutator.discardUnused(surplus, 0, surplus.length);
        Object[] kept = storage.isEntity(entity) ? mutator.inserter().withoutDeadLinks(values, 0, values.length) : null;
        if (kept == null || kept.length < values.length) {
            mutator.countDropped();
        }
        if (kept == null) {
            discard();
        } else {
            values = kept;
            store();
        }
    }

    /** Takes out the values of the components that the entity has, and returns those that are not the very object that it holds. */
    private Object[] takeSurplus() {
        List<Object> missing = new ArrayList<>();
        List<Object> surplus = new ArrayList<>();
        for (Object value : values) {
            ComponentInfo component = storage.components().ofValue(value);
            if (!storage.has(entity, component)
                    || (value instanceof Disabled && DisabledCause.isOnlyTree(storage, entity))) {
                missing.add(value);
            } else if (component.hasDiscardHook() && storage.get(entity, component) != value) {
                surplus.add(value);
            }
        }
        values = missing.toArray();
        return surplus.toArray();
    }

    private void store() {
        if (values.length > 0) {
            mutator.insert(entity, values, 0, values.length);
        }
    }

    private void discard() {
        mutator.discardUnused(values, 0, values.length);
        values = new Object[0];
    }
}
