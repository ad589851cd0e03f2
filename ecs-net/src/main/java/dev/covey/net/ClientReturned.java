package dev.covey.net;

import dev.covey.ecs.Message;

/**
 * Tells the server's systems that a player who was {@linkplain ClientAway away} is connected again.
 *
 * @param client the player's number
 */
@Message
public record ClientReturned(int client) {}
