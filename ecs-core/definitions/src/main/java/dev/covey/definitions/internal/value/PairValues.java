package dev.covey.definitions.internal.value;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.CollectionType;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import java.util.List;

/**
 * The pairs of one link type that lead from one entity. They stand among its components as one value, a list by target. In text
 * they are an object with a key for each target, so that an heir or a patch can add a pair or change one.
 */
public final class PairValues {
    private PairValues() {}

    public static boolean isLink(TypeHandle<?> type) {
        return type.type().is(Trait.LINK);
    }

    /** Returns the type of what a definition holds under a component's name. */
    public static ValueType heldType(TypeHandle<?> type) {
        return isLink(type)
                ? CollectionType.list(type.type().valueType())
                : type.type().valueType();
    }

    /** Returns the single values in what a definition holds under a component's name. */
    public static List<?> valuesIn(TypeHandle<?> type, Object held) {
        return isLink(type) ? (List<?>) held : List.of(held);
    }

    /** Returns the entity that a pair or a relationship points at. */
    public static Entity targetOf(DataType<?> type, Object link) {
        return Arrays.stream(type.toColumns(link))
                .filter(Entity.class::isInstance)
                .map(Entity.class::cast)
                .findFirst()
                .orElseThrow();
    }

    static String targetField(DataType<?> type) {
        return type.columns().stream()
                .filter(column -> column.type().kind() == Kind.ENTITY)
                .findFirst()
                .orElseThrow()
                .name();
    }
}
