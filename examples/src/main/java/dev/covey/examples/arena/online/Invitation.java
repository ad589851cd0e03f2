package dev.covey.examples.arena.online;

import dev.covey.ecs.Message;
import dev.covey.examples.arena.Team;
import dev.covey.net.Recipients;
import dev.covey.net.Sender;
import dev.covey.net.ToClients;
import dev.covey.net.ToServer;

/**
 * Offers a waiting client a bot's slot.
 *
 * @param red the red team's points
 * @param secondsLeft the time on the match's clock
 * @param expiresAt the tick from which it can no longer be accepted
 */
@Message
@ToClients
public record Invitation(@Recipients int client, int slot, int red, int blue, int secondsLeft, long expiresAt) {
    public Team team() {
        return Team.ofSlot(slot);
    }

    /** A client's answer to its open invitation. */
    @Message
    @ToServer
    record Answer(@Sender int client, boolean accepts) {}

    /** Tells a client that its invitation has lapsed, whether or not it had accepted. */
    @Message
    @ToClients
    record Lapsed(@Recipients int client) {}
}
