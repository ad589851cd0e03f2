package dev.covey.ecs;

/**
 * The entities that lost a component, by removal or despawn, and that this system has not read yet.
 *
 * @param <C> the component
 */
@SuppressWarnings("UnusedTypeParameter") // It tells the processor which component is meant.
public interface RemovedComponents<C> extends MessageReader<Entity> {}
