package dev.covey.zones.internal.ledger;

import dev.covey.ecs.Resource;
import java.util.Map;

/**
 * Where each player went who has left this zone and not come back. It goes by identity, as the player's number may be given out again.
 * An identity is a salted hash whose salt is not in the simulation, so a replay is of no use for guessing it.
 */
@Resource
public record Forwards(Map<String, Forward> byIdentity) {
    public static final int MAX_PLAYERS = 1 << 18;

    /** A player's last trip from here, and the tick in which the other zone's receipt came. */
    public record Forward(Trip trip, long tick) {}
}
