package dev.covey.ecs;

/**
 * Given to {@code spawn}, makes an entity that exists only for presentation, such as a particle. It has an id from a range
 * of its own, the simulation never sees it, and snapshots leave it alone. It cannot be added or removed later.
 */
@Component(mutable = false)
public record TransientEntity() {}
