package dev.covey.ecs.save;

import dev.covey.ecs.Entity;
import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.spi.TypeHandle;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a {@link Scene} holds, for code that keeps scenes in a format of its own. An entity inside a component is
 * {@link Entity#NONE} or stands for a {@linkplain #entityAt place}. The members have the first places, and the outsiders the rest.
 *
 * @param members the components of each entity that is spawned
 * @param outsiders the name of each other entity that the members refer to, or nothing for one that is dead
 * @param linkOrders by relationship, the places of its sources in the order of attaching; any that are missing follow by place
 */
public record SceneParts(
        List<List<Object>> members, List<Optional<String>> outsiders, Map<TypeHandle<?>, List<Integer>> linkOrders) {

    /** Returns the handle that stands for a place. */
    public static Entity entityAt(int place) {
        return Entity.fromBits(Keys.pack(place, 0));
    }

    /** Returns the place that a handle stands for. */
    public static int placeOf(Entity entity) {
        return Keys.index(entity.toBits());
    }
}
