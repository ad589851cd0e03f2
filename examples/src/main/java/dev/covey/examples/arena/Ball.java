package dev.covey.examples.arena;

import dev.covey.ecs.Component;
import dev.covey.net.Replicated;

/** What the teams fight over. */
@Component
@Replicated
public record Ball() {
    public static final float RADIUS = 1.1f;
}
