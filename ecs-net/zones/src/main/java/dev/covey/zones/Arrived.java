package dev.covey.zones;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Message;

/**
 * Tells a zone's systems that an entity has been handed to it, at the start of this tick.
 *
 * @param entity its id here
 * @param zone where it came from
 */
@Message
public record Arrived(Entity entity, String zone) {}
