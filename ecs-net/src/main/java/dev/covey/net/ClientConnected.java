package dev.covey.net;

import dev.covey.ecs.Message;

/**
 * Tells the server's systems that a client has been admitted. It is recorded like any input.
 *
 * @param client its id: the lowest that no client has and no {@link Owner} names
 */
@Message
public record ClientConnected(int client) {}
