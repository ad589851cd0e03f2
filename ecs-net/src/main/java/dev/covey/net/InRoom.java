package dev.covey.net;

import dev.covey.ecs.Component;
import java.util.List;
import java.util.Set;

/**
 * Hides an entity and its descendants from each player who is not a {@link RoomMember} of one of these rooms. A room is only a name,
 * and needs no setting up.
 *
 * @param rooms the names of the rooms; with none, only the entity's {@link Owner} sees it
 */
@Component
public record InRoom(Set<String> rooms) {
    /** Puts an entity in these rooms. */
    public static InRoom of(String... rooms) {
        return new InRoom(Set.copyOf(List.of(rooms)));
    }
}
