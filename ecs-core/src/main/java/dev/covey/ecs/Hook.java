package dev.covey.ecs;

/**
 * Runs when a component comes or goes. The entity has the component throughout. The world can be read, and written through
 * queries and resources, but spawns, despawns, inserts and removals go through {@link World#commands}, and apply before the next system or command runs.
 *
 * @param <C> the component
 */
@FunctionalInterface
public interface Hook<C> {
    /** Reacts to a value: the new one for an add or insert, the old one for a replace or remove. */
    void run(World world, Entity entity, C value);
}
