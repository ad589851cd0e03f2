package dev.covey.zones;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Message;

/**
 * Tells a zone's systems that an entity with a {@link HandOver} has left.
 *
 * @param entity the id that it had here, which is now dead
 * @param zone where it goes
 */
@Message
public record Departed(Entity entity, String zone) {}
