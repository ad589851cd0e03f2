package dev.covey.net;

import dev.covey.ecs.Message;

/**
 * Tells the server's systems that a player's connection has dropped, or did not outlive a load. The player's inputs are at their
 * initial values. {@link ClientReturned} or {@link ClientDisconnected} follows.
 *
 * @param client the player's number
 * @param reason why, in words for a log
 */
@Message
public record ClientAway(int client, String reason) {}
