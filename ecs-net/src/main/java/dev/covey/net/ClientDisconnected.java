package dev.covey.net;

import dev.covey.ecs.Message;

/**
 * Tells the server's systems that a client has gone. Its inputs return to their initial values, and its entities stay.
 *
 * @param client its id
 * @param reason why, in words for a log
 */
@Message
public record ClientDisconnected(int client, String reason) {}
