package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.spi.TypeHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The components that one spawn of a scene gives to its roots, in place of their own of the same types. */
public final class Overrides {
    public static final Overrides NONE = new Overrides(new Object[0]);

    private final Object[] values;

    private Overrides(Object[] values) {
        this.values = values;
    }

    /** Takes components and bundles, which are used at once. */
    public static Overrides of(Object[] given) {
        return given.length == 0
                ? NONE
                : new Overrides(InsertPlans.flatten(given, 0, given.length, new ArrayList<>())
                        .toArray());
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

    int size() {
        return values.length;
    }

    /** Returns a root's components without those that are replaced, followed by the overrides. */
    Object[] applyTo(Object[] own) {
        if (values.length == 0) {
            return own;
        }
        Object[] merged = new Object[own.length + values.length];
        int count = 0;
        for (Object component : own) {
            if (!replaces(SceneContents.handleOf(component))) {
                merged[count++] = component;
            }
        }
        System.arraycopy(values, 0, merged, count, values.length);
        return count == own.length ? merged : Arrays.copyOf(merged, count + values.length);
    }

    /** Tells which values need a stream of their own. An override keeps its stream if only one entity gets it. */
    Predicate<Object> copiesIn(SceneRecipe recipe) {
        return values.length == 0 || !recipe.hasOneRoot()
                ? Inserter.COPIES
                : value -> Arrays.stream(values).noneMatch(given -> given == value);
    }

    private boolean replaces(TypeHandle<Object> type) {
        for (Object value : values) {
            if (SceneContents.handleOf(value) == type) {
                return true;
            }
        }
        return false;
    }
}
