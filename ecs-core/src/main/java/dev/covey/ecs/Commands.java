package dev.covey.ecs;

import dev.covey.ecs.spi.TypeHandle;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Queues changes to the world, such as spawns and despawns, which a system cannot make while others are running.
 *
 * <p>Commands apply at the next barrier: the end of the schedule, a system that takes {@link World}, or a system that
 * is explicitly ordered after one with commands. They apply in the order in which the systems and their entities would
 * run on one thread.
 *
 * <p>An entity may die before a command applies. The command is then dropped if it is for that entity, or if it would
 * make that entity an owner, such as a parent. Any other relationship to it is left out, and the rest of the command
 * applies. {@link World#droppedCommands} counts all of these.
 *
 * <pre>{@code
 * @GameSystem
 * static void die(Entity self, Health health, Position at, Commands commands) {
 *     if (health.points() <= 0) {
 *         commands.despawn(self);
 *         commands.spawn(new Name("grave"), at);
 *     }
 * }
 * }</pre>
 */
public interface Commands {
    /** Queues a spawn with these components and bundles. The entity gets its id when that applies. */
    PendingSpawn spawn(Object... components);

    /** Queues {@link World#spawnBatch(int, IntFunction)}. The function is called at the barrier. */
    void spawnBatch(int count, IntFunction<?> bundles);

    /** Queues adding or replacing components. */
    void insert(Entity entity, Object... components);

    /** Queues adding or replacing one component or bundle, with no array around it. */
    default void insert(Entity entity, Object component) {
        insert(entity, new Object[] {component});
    }

    /** Queues {@link World#insertIfNew}. What counts is what the entity has when that applies. */
    void insertIfNew(Entity entity, Object... components);

    /** Queues removing a component, if the entity has it then. */
    void remove(Entity entity, Class<?> component);

    /** Queues {@link World#removeWithRequired}. */
    void removeWithRequired(Entity entity, Class<?> component);

    /** Does what {@link #removeWithRequired(Entity, Class)} does. */
    void removeWithRequired(Entity entity, TypeHandle<?> component);

    /** Queues {@link World#cloneEntity(Entity, CloneFilter)}, which copies the values that the original has when that applies. */
    default void cloneEntity(Entity original, CloneFilter filter) {
        cloneEntity(original, filter, (world, clone) -> {});
    }

    /** Does what {@link #cloneEntity(Entity, CloneFilter)} does, and then passes the clone to an action, unless a hook has despawned it. */
    void cloneEntity(Entity original, CloneFilter filter, BiConsumer<World, Entity> then);

    /** Does what {@link #remove(Entity, Class)} does. */
    void remove(Entity entity, TypeHandle<?> component);

    /** Queues {@link World#link}. It is dropped if either end is dead by then. */
    void link(Entity source, Object link);

    /** Queues {@link World#unlink(Entity, Class, Entity)}. */
    void unlink(Entity source, Class<?> linkType, Entity target);

    /** Queues despawning an entity with its descendants. */
    void despawn(Entity entity);

    /** Queues adding or replacing a resource. */
    void insertResource(Object resource);

    /** Queues removing a resource, if there is one then. */
    void removeResource(Class<?> resource);

    /** Queues {@link World#trigger(Object)}. */
    void trigger(Object event);

    /** Queues {@link World#trigger(Object, Entity)}. */
    void trigger(Object event, Entity target);

    /** Queues {@link World#removeObserver}. */
    void removeObserver(String name);

    /** Queues {@link World#reinstateObserver}. */
    void reinstateObserver(String name);

    /** Queues {@link World#runSystem}. */
    void runSystem(SystemConfig system);

    /** Queues any change. It sees all earlier commands applied, so it can check before it acts. */
    void queue(Consumer<World> change);
}
