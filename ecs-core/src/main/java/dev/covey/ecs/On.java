package dev.covey.ecs;

/**
 * An event as an {@link Observer} gets it.
 *
 * @param <E> the event
 */
public interface On<E> {
    /** Returns the event. */
    E event();

    /** Returns the live entity that the event has reached, or {@link Entity#NONE} for a global event. */
    Entity target();

    /** Returns the entity that the event was triggered on, before any bubbling. */
    Entity originalTarget();

    /** Says whether the event goes on to the target's parent once the target's observers are done. */
    void propagate(boolean goOn);
}
