package dev.covey.net;

import dev.covey.ecs.Component;
import java.util.List;
import java.util.Set;

/**
 * Lets an entity's {@link Owner} see what is {@link InRoom in} these rooms, unless the entity is disabled. A player is a member of the
 * rooms of all such entities.
 *
 * @param rooms the names of the rooms
 */
@Component
public record RoomMember(Set<String> rooms) {
    /** Makes the owner a member of these rooms. */
    public static RoomMember of(String... rooms) {
        return new RoomMember(Set.copyOf(List.of(rooms)));
    }
}
