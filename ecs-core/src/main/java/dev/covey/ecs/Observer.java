package dev.covey.ecs;

/**
 * Runs when an event is triggered, with the whole world at its disposal. Events that it triggers wait until it and the
 * other observers of this event are done.
 *
 * @param <E> the event
 */
@FunctionalInterface
public interface Observer<E> {
    /** Reacts to an event. */
    void observe(World world, On<E> on);
}
