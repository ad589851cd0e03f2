package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import java.util.ArrayList;
import java.util.List;

/** Removes a component together with the requirements that nothing else on its entity has. */
public final class RequiredRemoval {
    private RequiredRemoval() {}

    /** Returns false if the entity is dead or lacks the component. */
    public static boolean remove(Mutator mutator, long entity, ComponentInfo component) {
        Storage storage = mutator.storage();
        if (!storage.has(entity, component)) {
            return false;
        }
        List<ComponentInfo> going = unneeded(mutator, entity, component);
        for (ComponentInfo each : going) {
            if (each.isSimulatedIn(Realm.of(entity)) && storage.has(entity, each)) {
                storage.guard().requireWritable(each);
            }
        }
        going.forEach(each -> mutator.remove(entity, each));
        return true;
    }

    /** Returns the component and what goes with it, each before those that it requires, so that its hooks still find them. */
    private static List<ComponentInfo> unneeded(Mutator mutator, long entity, ComponentInfo component) {
        InsertPlans plans = mutator.recipes();
        Realm realm = Realm.of(entity);
        List<ComponentInfo> required =
                new ArrayList<>(plans.requirementsOf(component).keySet());
        List<ComponentInfo> staying = new ArrayList<>(mutator.storage().componentsOf(entity));
        staying.remove(component);
        staying.removeAll(required);
        for (ComponentInfo holder : staying) {
            // Whether a transient holder is there depends on frames, so it must not decide about simulated state.
            for (ComponentInfo needed : plans.requirementsOf(holder).keySet()) {
                if (holder.isSimulatedIn(realm) || !needed.isSimulatedIn(realm)) {
                    required.remove(needed);
                }
            }
        }
        required.removeIf(ComponentInfo::isTransientMarker);
        required.add(0, component);
        // A component has more requirements than any of them has.
        required.sort((left, right) ->
                plans.requirementsOf(right).size() - plans.requirementsOf(left).size());
        return required;
    }
}
