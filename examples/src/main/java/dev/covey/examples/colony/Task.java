package dev.covey.examples.colony;

import dev.covey.ecs.Component;
import dev.covey.ecs.Default;

/** What a settler is doing. */
@Component
public enum Task {
    @Default
    IDLE,
    SEEKING,
    WORKING,
    CARRYING,
    CHATTING,
    RESTING
}
