package dev.covey.ecs;

import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the parameters of a simulation system and of its conditions reach. What it does through commands or the {@link World} is not known.
 *
 * @param name its stable name
 * @param used the components, resources, locals, states and inputs that it uses or filters by, and the messages that it reads
 * @param written the components, resources and locals that it can change, and the messages that it can send
 * @param values the saved resources and locals among those that it uses
 * @param takesWorld whether it can reach everything
 * @param hasCommands whether it takes {@link Commands}
 * @param matches tests whether an entity is now in one of its queries
 */
public record SystemFootprint(
        String name,
        Set<TypeHandle<?>> used,
        Set<TypeHandle<?>> written,
        List<Value> values,
        boolean takesWorld,
        boolean hasCommands,
        Predicate<Entity> matches) {

    /** A resource or a {@link Local}. Use it between ticks. */
    public interface Value {
        /** Returns its type. Each local has one of its own, which is named after its system and parameter. */
        TypeHandle<?> type();

        /** Returns a copy, or null if the resource is absent. */
        @Nullable
        Object get();

        /** Replaces it by a copy of a value. */
        void set(Object value);

        /**
         * Returns what it started from, if only systems' parameters have changed it since. That is null for a resource that is no
         * record, or that has been inserted with two different values.
         */
        @Nullable
        Object origin();

        /** Returns whether it has lost its {@link #origin} to an insertion. */
        boolean isReplaced();
    }
}
