package dev.covey.ecs.internal.command;

import dev.covey.ecs.CloneFilter;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.InDisabledTree;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Components;
import dev.covey.ecs.spi.TypeHandle;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** A {@link CloneFilter} in one world, as a test of the original's values. */
public final class CloneSelection implements Predicate<Object> {
    private final Components components;
    private final boolean includes;
    private final Set<ComponentInfo> named = new HashSet<>();

    public CloneSelection(Mutator mutator, CloneFilter filter) {
        components = mutator.storage().components();
        includes = filter.includes();
        for (TypeHandle<?> type : filter.types()) {
            ComponentInfo component = components.of(type);
            named.add(component);
            if (includes) {
                named.addAll(mutator.recipes().requirementsOf(component).keySet());
            }
        }
    }

    @Override
    public boolean test(Object value) {
        if (value instanceof TransientEntity) {
            return true; // The copy of a cosmetic entity must not enter the simulation.
        }
        // It says why the entity is disabled, so neither goes without the other.
        ComponentInfo type =
                value instanceof InDisabledTree ? components.of(Disabled.class) : components.ofValue(value);
        return named.contains(type) == includes;
    }
}
