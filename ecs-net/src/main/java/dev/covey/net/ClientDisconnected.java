package dev.covey.net;

import dev.covey.ecs.Message;

/**
 * Tells the server's systems that a player has left, was kicked, or stayed {@linkplain ClientAway away} beyond the grace period. Its inputs return to their initial values, and its entities stay.
 *
 * @param client its id
 * @param reason why, in words for a log
 */
@Message
public record ClientDisconnected(int client, String reason) {}
