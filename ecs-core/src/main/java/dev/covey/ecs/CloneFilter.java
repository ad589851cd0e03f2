package dev.covey.ecs;

import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says which components and link types {@link World#cloneEntity(Entity, CloneFilter)} copies.
 *
 * @param types the components and link types that it names
 * @param includes whether those are the ones to copy, or else the ones to leave out
 */
public record CloneFilter(List<TypeHandle<?>> types, boolean includes) {
    /** Copies everything. */
    public static final CloneFilter ALL = except();

    /** Keeps its own copy of the list. */
    public CloneFilter {
        types = List.copyOf(types);
    }

    /** Copies only these, and the components that they require. */
    public static CloneFilter only(Class<?>... types) {
        return new CloneFilter(handlesOf(types), true);
    }

    /** Copies all but these. One that a copied component requires starts again from its default. */
    public static CloneFilter except(Class<?>... types) {
        return new CloneFilter(handlesOf(types), false);
    }

    /** Returns a filter that names one more type, such as one that was made at run time. */
    public CloneFilter and(TypeHandle<?> type) {
        return new CloneFilter(Stream.concat(types.stream(), Stream.of(type)).toList(), includes);
    }

    private static List<TypeHandle<?>> handlesOf(Class<?>[] types) {
        return Stream.of(types)
                .<TypeHandle<?>>map(type -> TypeHandles.require(type, Trait.COMPONENT))
                .toList();
    }
}
