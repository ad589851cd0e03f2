package dev.covey.net;

import dev.covey.ecs.Component;

/**
 * Says that an entity was put somewhere, and did not travel there. Insert it with the new position, as
 * {@code new Teleported(time.tick())}, and leave it on. {@link Interpolation} and {@link LagHistory} then give the entity's values
 * from before or after that tick, and never any in between.
 *
 * @param tick the tick of the latest teleport; what counts is that it differs from the one before
 */
@Component
@Replicated
public record Teleported(long tick) {}
