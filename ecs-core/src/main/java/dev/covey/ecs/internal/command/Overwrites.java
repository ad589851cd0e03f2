package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ColumnData;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.SparseSet;
import dev.covey.ecs.internal.storage.Storage;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens the rows of one component to a server's values, where {@link Mutator#insertMirrored} would only store them. */
public final class Overwrites {
    private final Storage storage;
    private final InsertPlans plans;
    private final Hooks hooks;
    private final ComponentInfo component;
    private final Set<? extends TypeHandle<?>> replicated;
    // The plans are made anew when a hook or a requirement is added, so these hold for as long as the plan is the same.
    private @Nullable InsertPlan plan;
    private ComponentInfo[] required = {};
    private boolean onlyStores;
    private Object[] arrays = {};

    Overwrites(
            Storage storage,
            InsertPlans plans,
            Hooks hooks,
            ComponentInfo component,
            Set<? extends TypeHandle<?>> replicated) {
        this.storage = storage;
        this.plans = plans;
        this.hooks = hooks;
        this.component = component;
        this.replicated = replicated;
    }

    /** Returns whether rows may be opened now. */
    public boolean begin() {
        storage.guard().requireOwner();
        InsertPlan present = plans.of(component);
        if (present != plan) {
            plan = present;
            ComponentInfo[] inserted = plans.mirrored(present, replicated, false).components;
            required = Arrays.copyOfRange(inserted, 1, inserted.length);
            onlyStores = !component.isView()
                    && !component.type().is(Trait.VALIDATED)
                    && !component.type().is(Trait.RELATIONSHIP)
                    && !hooks.watchValuesOf(component);
        }
        return onlyStores && !component.hasDiscardHook() && storage.guard().allowsAnyChange();
    }

    /** Records a write and returns its row, or -1 if the entity lacks the component or one that an insert would add. */
    public int open(long entity) {
        long location = storage.locate(entity);
        if (location == Location.NOWHERE) {
            return -1;
        }
        for (ComponentInfo other : required) {
            if (!storage.has(entity, other)) {
                return -1;
            }
        }
        SparseSet set = component.isSparse() ? component.sparseSet(Realm.of(entity)) : null;
        ColumnData data = set != null ? set.data() : storage.tableAt(location).column(component);
        int row = set != null ? set.find(entity) : Location.row(location);
        if (data == null || row < 0) {
            return -1;
        }
        data.stamp(row, false);
        if (arrays != data.arrays()) { // Storing a reference costs a write barrier.
            arrays = data.arrays();
        }
        return row;
    }

    public Object[] arrays() {
        return arrays;
    }
}
