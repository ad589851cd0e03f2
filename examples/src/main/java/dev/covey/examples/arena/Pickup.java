package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Replicated;

/** A gift for the first fighter who touches it. */
@Component(mutable = false)
@Replicated(once = true)
public record Pickup(Gift gift) {
    public static final float RADIUS = 0.45f;

    /** What a pickup gives. */
    public enum Gift {
        HEALTH,
        RAPID_FIRE
    }
}
