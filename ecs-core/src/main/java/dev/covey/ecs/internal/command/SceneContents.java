package dev.covey.ecs.internal.command;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;

/**
 * What a scene holds. An entity field holds a place, as the index of a key with generation 0. The members have the first
 * places and the outsiders the rest, so no two entities share one.
 *
 * @param members the components of each entity that is spawned, and the values of the pairs that lead from it
 * @param outsiders the other entities that the members name
 * @param linkOrders by relationship, the places of its sources in the order in which they are attached; any that are
 *     missing follow by place
 */
public record SceneContents(
        List<List<Object>> members, List<Outside> outsiders, Map<TypeHandle<Object>, int[]> linkOrders) {
    public static TypeHandle<Object> handleOf(Object component) {
        return TypeHandles.ofComponent(component);
    }

    public static DataType<Object> typeOf(Object component) {
        return handleOf(component).type();
    }

    /** Returns the key in a relationship's entity field. */
    public static long targetOf(Object relationship) {
        long[] target = {Keys.NONE};
        forEachKey(relationship, key -> target[0] = key);
        return target[0];
    }

    /** Passes each key in a component that is not none. */
    public static void forEachKey(Object component, LongConsumer action) {
        remap(component, key -> {
            action.accept(key);
            return key;
        });
    }

    /** Returns a component with each key replaced that is not none. */
    public static Object remap(Object component, LongUnaryOperator keys) {
        return typeOf(component).valueType().freeze(component, key -> key == Keys.NONE ? key : keys.applyAsLong(key));
    }

    /**
     * An entity that a scene names and does not hold, as it was when the scene was taken.
     *
     * @param key its key in that world
     * @param name its name, or nothing
     */
    public record Outside(long key, boolean wasAlive, String name) {}
}
