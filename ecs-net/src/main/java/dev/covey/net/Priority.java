package dev.covey.net;

import dev.covey.ecs.Component;

/**
 * How soon an entity is sent when a client's budget cannot hold all. The weight adds up for each tick that it waits, so
 * no entity waits for ever.
 *
 * @param weight from 0.001 to 1,000; an entity without this component has 1
 */
@Component
public record Priority(float weight) {
    /** Checks the weight. */
    public Priority {
        if (!(weight >= 0.001f && weight <= 1000)) {
            throw new IllegalArgumentException("weight=" + weight + " is outside 0.001..1000");
        }
    }
}
