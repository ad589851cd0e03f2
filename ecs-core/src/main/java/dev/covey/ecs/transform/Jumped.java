package dev.covey.ecs.transform;

import dev.covey.ecs.Component;

/**
 * Says that an entity was put somewhere and did not travel there, so it is never drawn on the way. Insert it together with
 * the new transform. It can stay on the entity, as each insert counts.
 */
@Component(mutable = false, sparse = true)
public record Jumped() {}
