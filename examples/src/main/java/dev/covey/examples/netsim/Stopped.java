package dev.covey.examples.netsim;

import dev.covey.ecs.Condition;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Resource;

/** Stops a scene while it is in the world, so that the mirrors can catch up. */
@Resource
record Stopped() {
    static Condition isAbsent() {
        return Conditions.not(Conditions.resourceExists(Stopped.class));
    }
}
