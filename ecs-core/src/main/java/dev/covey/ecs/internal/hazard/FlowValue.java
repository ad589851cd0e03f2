package dev.covey.ecs.internal.hazard;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.analysis.Value;

/**
 * What a variable can hold. A primitive has no origins, and neither has a reference until the flow has reached it.
 *
 * @param size the number of slots that it takes in a frame
 * @param origins in the order in which they were found, so that a scan gives the same report every time
 */
record FlowValue(int size, Set<Origin> origins) implements Value {
    static final FlowValue NONE = new FlowValue(1, Set.of());

    private static final FlowValue WIDE = new FlowValue(2, Set.of());

    static FlowValue of(Origin origin) {
        return new FlowValue(1, Set.of(origin));
    }

    static FlowValue of(Stream<? extends Origin> origins) {
        return new FlowValue(1, origins.collect(Collectors.<Origin, Set<Origin>>toCollection(LinkedHashSet::new)));
    }

    static FlowValue union(Stream<FlowValue> all) {
        return of(all.flatMap(values -> values.origins.stream()));
    }

    /** Returns any value of a type. */
    static FlowValue unknown(Type type) {
        return isReference(type) ? of(new Origin.Unknown(type.getInternalName())) : NONE.sized(type);
    }

    static List<FlowValue> unknown(List<Type> types) {
        return types.stream().map(FlowValue::unknown).toList();
    }

    static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    /** Returns these values as a variable of a type holds them. */
    FlowValue sized(Type type) {
        if (isReference(type)) {
            return size == 1 ? this : NONE;
        }
        return type.getSize() == 2 ? WIDE : NONE;
    }

    FlowValue plus(FlowValue other) {
        return origins == other.origins || origins.containsAll(other.origins) ? this : union(Stream.of(this, other));
    }

    /**
     * Returns what a variable holds where two paths meet. A slot that is wide on just one of them is dead, but it still
     * keeps its origins: if it could lose them and gain them again, a method's analysis would never end.
     */
    FlowValue joined(FlowValue other) {
        return size > other.size ? other : plus(other);
    }

    <T extends Origin> Stream<T> all(Class<T> kind) {
        return origins.stream().filter(kind::isInstance).map(kind::cast);
    }

    FlowValue statics() {
        return of(all(Origin.Field.class));
    }

    @Override
    public int getSize() {
        return size;
    }
}
