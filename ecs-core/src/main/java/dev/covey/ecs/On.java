package dev.covey.ecs;

import dev.covey.ecs.internal.command.Observers;

/**
 * An event as an {@link Observer} gets it.
 *
 * @param <E> the event
 */
public final class On<E> {
    private final E event;
    private final Observers.Delivery delivery;

    On(E event, Observers.Delivery delivery) {
        this.event = event;
        this.delivery = delivery;
    }

    /** Returns the event. */
    public E event() {
        return event;
    }

    /** Returns the live entity that the event has reached, or {@link Entity#NONE} for a global event. */
    public Entity target() {
        return Entity.fromBits(delivery.target());
    }

    /** Returns the entity that the event was triggered on, before any bubbling. */
    public Entity originalTarget() {
        return Entity.fromBits(delivery.origin());
    }

    /** Says whether the event goes on to the target's parent once the target's observers are done. */
    public void propagate(boolean goOn) {
        delivery.bubbles(goOn);
    }
}
