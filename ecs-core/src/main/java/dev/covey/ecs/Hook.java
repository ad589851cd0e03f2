package dev.covey.ecs;

/**
 * Runs when an entity gains or loses a component. While it runs, the entity has that component, no entity is half
 * spawned, and every relationship can be read from both ends.
 *
 * <p>A hook may read the world, and write through queries and resources. Spawns, despawns, inserts and removals go
 * through {@link World#commands}. They apply before the next system or command, depth first.
 *
 * @param <C> the component
 */
@FunctionalInterface
public interface Hook<C> {
    /** Reacts to a value: the new one for an add or insert, the old one for a replace or remove. */
    void run(World world, Entity entity, C value);
}
