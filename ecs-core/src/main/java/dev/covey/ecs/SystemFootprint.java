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
 * @param queries its own rows, if it runs for each entity, and its other queries
 */
public record SystemFootprint(
        String name,
        Set<TypeHandle<?>> used,
        Set<TypeHandle<?>> written,
        List<Value> values,
        boolean takesWorld,
        boolean hasCommands,
        List<Selection> queries) {

    /** The entities of one query, whether or not they pass its filters for changes. Use it between ticks. */
    public interface Selection {
        /** Returns the components that it reads, writes or filters by. */
        Set<TypeHandle<?>> used();

        /** Returns the components that it can change. */
        Set<TypeHandle<?>> written();

        /** Returns whether these are the rows that the system runs for. */
        boolean isRows();

        /** Returns whether it reads through a link, and so reaches entities that it does not contain. */
        boolean followsLinks();

        /** Returns whether its entities must have a component. */
        boolean requires(Class<?> component);

        /** Returns whether it has an entity now. */
        boolean contains(Entity entity);

        /** Returns whether all that it has now pass a test. */
        boolean allMatch(Predicate<Entity> test);
    }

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
