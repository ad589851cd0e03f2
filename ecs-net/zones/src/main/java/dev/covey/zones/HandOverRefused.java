package dev.covey.zones;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Message;

/**
 * Tells a zone's systems that an entity could not be handed over. It is in this zone, and no longer has its {@link HandOver}.
 *
 * @param entity its id, which is a new one if it had {@link Departed} already
 * @param zone where it was to go
 * @param reason why it could not, in words for a log
 */
@Message
public record HandOverRefused(Entity entity, String zone, String reason) {}
