package dev.covey.zones;

import dev.covey.ecs.Component;

/**
 * Marks each entity of a {@link HandOver} while it is despawned, so that a hook can tell a departure from a death.
 *
 * @param zone where it goes
 */
@Component(sparse = true)
public record Leaving(String zone) {}
