package dev.covey.ecs.internal.hazard;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * What a variable can hold. A primitive has no origins, and neither has a reference until the flow has reached it.
 *
 * @param origins in the order in which they were found, so that a scan gives the same report every time
 */
record FlowValue(Set<Origin> origins) {
    static final FlowValue NONE = new FlowValue(Set.of());

    static FlowValue of(Origin origin) {
        return new FlowValue(Set.of(origin));
    }

    static FlowValue of(Stream<? extends Origin> origins) {
        return new FlowValue(origins.collect(Collectors.<Origin, Set<Origin>>toCollection(LinkedHashSet::new)));
    }

    static FlowValue union(Stream<FlowValue> all) {
        return of(all.flatMap(values -> values.origins.stream()));
    }

    /** Returns any value of a type. */
    static FlowValue unknown(Type type) {
        return isReference(type) ? of(new Origin.Unknown(type.getInternalName())) : NONE;
    }

    static List<FlowValue> unknown(List<Type> types) {
        return types.stream().map(FlowValue::unknown).toList();
    }

    static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    FlowValue plus(FlowValue other) {
        if (includes(other)) {
            return this;
        }
        return origins.isEmpty() ? other : union(Stream.of(this, other));
    }

    boolean includes(FlowValue other) {
        return origins == other.origins || origins.containsAll(other.origins);
    }

    <T extends Origin> Stream<T> all(Class<T> kind) {
        return origins.stream().filter(kind::isInstance).map(kind::cast);
    }

    FlowValue statics() {
        return of(all(Origin.Field.class));
    }
}
