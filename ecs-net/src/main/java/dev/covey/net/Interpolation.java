package dev.covey.net;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Transient;
import dev.covey.net.internal.client.interpolate.Interpolator;

/**
 * Tells a client's presentation what to draw. Take it as {@code Res<Interpolation>}.
 *
 * <p>The server's entities are shown a little in the past, between two values that have arrived, with a delay that follows
 * the link's jitter and loss. Predicted ones are shown between their last two ticks, and glide through corrections
 * and changes of owner. Floating-point numbers, angles and rotations move smoothly, and other fields step. So does all of an entity
 * that is {@link Teleported}.
 */
@Transient
public final class Interpolation {
    private final Interpolator interpolator;

    Interpolation(Interpolator interpolator) {
        this.interpolator = interpolator;
    }

    /** Returns what to draw for a component that the entity has now. One that is not replicated comes back as it is. */
    @SuppressWarnings("unchecked") // What comes back is of the same class.
    public <C> C of(Entity entity, C current) {
        return (C) interpolator.of(entity, current);
    }
}
