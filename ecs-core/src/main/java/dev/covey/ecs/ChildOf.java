package dev.covey.ecs;

/**
 * Makes an entity a child. Children keep the order in which they were attached, and are despawned with their parent.
 *
 * @param parent a live entity that is not the child or one of its descendants
 */
@Component
@Relationship(despawnWithTarget = true)
public record ChildOf(Entity parent) {}
