package dev.covey.net;

import dev.covey.ecs.Component;

/**
 * Lets an entity's {@link Owner} simulate it ahead of the server. That client gets its values exactly, and is the only one
 * that gets this marker.
 */
@Component
@Replicated(ownerOnly = true)
public record Predicted() {}
