package dev.covey.ecs;

/**
 * Sends messages. Readers get them in the order in which the systems and their rows would run on one thread. A message
 * that presentation sends to the simulation is outside input: it enters at the next tick, as with {@link App#send}.
 *
 * @param <M> the {@link Message} record
 */
public interface MessageWriter<M> {
    /** Sends a message. */
    void send(M message);
}
