package dev.covey.net;

import dev.covey.ecs.Message;

/**
 * Tells the server's systems that a player has joined. One who comes back within the grace period is {@link ClientReturned} instead. It is recorded like any input.
 *
 * @param client the number that stands for the player's identity
 */
@Message
public record ClientConnected(int client) {}
