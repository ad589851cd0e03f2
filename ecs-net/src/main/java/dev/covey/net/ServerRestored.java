package dev.covey.net;

import dev.covey.ecs.Message;

/**
 * Tells a client's systems that the server has restored a snapshot or loaded a save. The reliable messages before it are from the
 * world that was replaced.
 *
 * @param tick the tick that the server went on from
 */
@Message
@ToClients
public record ServerRestored(long tick) {}
