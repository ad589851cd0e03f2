package dev.covey.net;

import dev.covey.ecs.Message;

/**
 * Tells the server's systems that a client has been admitted. It is recorded like any input.
 *
 * @param client its id: the lowest free one, where a former client's is not free while an {@link Owner} or {@link Visibility#only} names it
 */
@Message
public record ClientConnected(int client) {}
