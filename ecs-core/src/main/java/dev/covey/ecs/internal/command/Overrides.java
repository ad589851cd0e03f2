package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.type.TypeHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The components that one spawn of a scene gives to its roots, in place of their own of the same types. */
public final class Overrides {
    public static final Overrides NONE = new Overrides(new Object[0]);

    /** No overrides, for a spawn that stands for the entities themselves, so that each generator keeps its stream. */
    public static final Overrides KEEPING_STREAMS = new Overrides(new Object[0]);

    private final Object[] values;

    private Overrides(Object[] values) {
        this.values = values;
    }

    /** Takes components and bundles, which are used at once. */
    public static Overrides of(Object[] given, SceneRecipe recipe) {
        for (Object value : given) {
            // One that replaces a component is no bundle.
            if (!(value instanceof Record) || recipe.size() == 0 || slotOf(value, recipe.values(0)) < 0) {
                return new Overrides(InsertPlans.flatten(given, 0, given.length, new ArrayList<>())
                        .toArray());
            }
        }
        return new Overrides(given);
    }

    /** Returns a copy that nothing the caller still holds can alter. */
    public Overrides detached() {
        Object[] copies = new Object[values.length];
        Arrays.setAll(copies, i -> TypeHandles.detach(SceneContents.handleOf(values[i]), values[i]));
        return new Overrides(copies);
    }

    /** Does to a queued scene what is done to any queued spawn: it loses links to the dead, and is null if one was its owner. */
    public @Nullable Overrides withoutDeadLinks(Mutator mutator) {
        if (values.length == 0 || !mutator.inserter().hasDeadTarget(values, 0, values.length)) {
            return this;
        }
        mutator.countDropped();
        Object[] kept = mutator.inserter().withoutDeadLinks(values, 0, values.length);
        if (kept == null) {
            mutator.discardUnused(values, 0, values.length);
            return null;
        }
        return new Overrides(kept);
    }

    /** Returns a new array of a root's components. Each override has the slot of the one that it replaces, or comes last. */
    Object[] applyTo(Object[] own) {
        Object[] merged = own.clone();
        for (Object value : values) {
            int slot = slotOf(value, own);
            if (slot < 0) {
                slot = merged.length;
                merged = Arrays.copyOf(merged, slot + 1);
            }
            merged[slot] = value;
        }
        return merged;
    }

    /** Tells which values need a stream of their own. An override keeps its stream if only one entity gets it. */
    Predicate<Object> copiesIn(SceneRecipe recipe) {
        if (this == KEEPING_STREAMS) {
            return Inserter.ORIGINALS;
        }
        return values.length == 0 || !recipe.hasOneRoot()
                ? Inserter.COPIES
                : value -> Arrays.stream(values).noneMatch(given -> given == value);
    }

    // A record's class is its type, which spares the usual override the look-ups.
    private static int slotOf(Object value, Object[] own) {
        for (int slot = 0; slot < own.length; slot++) {
            if (value instanceof Record
                    ? own[slot].getClass() == value.getClass()
                    : SceneContents.handleOf(own[slot]) == SceneContents.handleOf(value)) {
                return slot;
            }
        }
        return -1;
    }
}
