package dev.covey.net.internal.protocol;

import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.reflect.RecordType;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * The types that steer replication, which are declared in a package that comes after this one.
 *
 * @param owner a record of one {@code int}, the client's id
 * @param predicted the marker of predicted entities
 * @param priority a record of one {@code float}, the weight
 * @param visibility what hides an entity from some clients
 * @param admits tells from a value of that whether a client may see the entity
 */
public record Vocabulary(
        Class<?> owner,
        Class<?> predicted,
        Class<?> priority,
        Class<?> visibility,
        Function<Object, IntPredicate> admits) {
    public static final int NOBODY = -1;

    public int ownerOf(World world, Entity entity) {
        return world.has(entity, owner)
                ? (Integer) ((RecordType) World.typeOf(owner).valueType()).deconstruct(world.get(entity, owner))[0]
                : NOBODY;
    }
}
