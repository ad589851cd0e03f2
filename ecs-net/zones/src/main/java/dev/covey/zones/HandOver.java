package dev.covey.zones;

import dev.covey.ecs.Component;

/**
 * Asks for an entity to be handed to another zone at the end of the tick, with all that it owns. It is despawned here, and spawned there
 * exactly once. If that cannot be, it is here again, and the game reads a {@link HandOverRefused}.
 *
 * @param zone the name of the zone
 * @param withPlayers whether the clients that own these entities move too
 */
@Component(sparse = true)
public record HandOver(String zone, boolean withPlayers) {
    /** Hands over an entity, and the connection of each player who owns it or something that it owns. */
    public static HandOver to(String zone) {
        return new HandOver(zone, true);
    }

    /** Returns this request for an entity whose players stay where they are, such as an arrow. They still own it. */
    public HandOver withoutPlayers() {
        return new HandOver(zone, false);
    }
}
