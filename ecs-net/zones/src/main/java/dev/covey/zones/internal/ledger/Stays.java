package dev.covey.zones.internal.ledger;

import dev.covey.ecs.Resource;
import java.util.List;
import java.util.Map;

/**
 * Where each player is that has a number in this zone. One who is not listed counts as here.
 *
 * @param justArrived the players who have become expected in the latest tick
 */
@Resource
public record Stays(Map<Integer, Stay> byPlayer, List<Integer> justArrived) {
    public Stay of(int player) {
        return byPlayer.getOrDefault(player, Stay.HERE);
    }

    /** How far a player has come. */
    public enum Stage {
        /** The player's entity has arrived, and the client has yet to. */
        EXPECTED,
        HERE,
        /** The player's entity is in an outflow. */
        LEAVING,
        /** The player has moved on, or only owns something here. */
        ELSEWHERE
    }

    /** A stage, and the trip of a player who is expected or leaving. */
    public record Stay(Stage stage, Trip trip) {
        public static final Stay HERE = new Stay(Stage.HERE, Trip.NONE);
        public static final Stay ELSEWHERE = new Stay(Stage.ELSEWHERE, Trip.NONE);
    }
}
