package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.spi.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.IntFunction;

/** Spawns many entities from what a function makes. A generator that the function returns again is a copy from then on. */
public final class Batch {
    private final Mutator mutator;
    private final boolean queued;
    private final Set<Object> usedViews = Collections.newSetFromMap(new IdentityHashMap<>());

    /** @param queued whether it is a command, and so must expect the targets of its links to have died */
    public Batch(Mutator mutator, boolean queued) {
        this.mutator = mutator;
        this.queued = queued;
    }

    /** Returns the entities, with none for each that was dropped. */
    public long[] spawn(int count, IntFunction<?> bundles) {
        long[] entities = mutator.newBatch(count);
        for (int i = 0; i < count; i++) {
            Object made = bundles.apply(i);
            entities[i] = spawn(made instanceof Object[] several ? several : new Object[] {made});
        }
        return entities;
    }

    private long spawn(Object[] values) {
        InsertPlan plan = mutator.recipes().of(values, 0, values.length);
        if (plan.hasBundle) {
            return spawn(InsertPlans.flatten(values, 0, values.length, new ArrayList<>())
                    .toArray());
        }
        if (queued && plan.reactive && mutator.inserter().hasDeadTarget(values, 0, values.length)) {
            Object[] kept = mutator.inserter().withoutDeadLinks(values, 0, values.length);
            if (kept == null) {
                mutator.discardUnused(values, 0, values.length);
            }
            mutator.countDropped();
            return kept == null ? Keys.NONE : spawn(kept);
        }
        return plan.hasViews ? spawnWithViews(values) : mutator.spawn(values, 0, values.length);
    }

    private long spawnWithViews(Object[] values) {
        Set<Object> repeated = Set.of();
        for (Object value : values) {
            if (value instanceof View<?> && !usedViews.add(value)) {
                repeated = repeated.isEmpty() ? Collections.newSetFromMap(new IdentityHashMap<>(2)) : repeated;
                repeated.add(value);
            }
        }
        return repeated.isEmpty() ? mutator.spawn(values, 0, values.length) : mutator.spawn(values, repeated::contains);
    }
}
