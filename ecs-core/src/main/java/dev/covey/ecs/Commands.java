package dev.covey.ecs;

import dev.covey.ecs.internal.command.CommandBuffer;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.storage.Bindings;
import dev.covey.ecs.internal.storage.ColumnArrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Changes to the world that apply later, in the order in which the systems and their rows would run on one thread. A
 * system's commands apply at the next barrier: the schedule's end, an exclusive system, or a system that is explicitly
 * ordered after one with commands. A command whose entity has died by then is dropped and
 * {@linkplain World#droppedCommands counted}, as is one that would point a relationship at a dead entity.
 */
public final class Commands {
    private final World world;
    private final CommandBuffer buffer;
    private final @Nullable Lane lane;

    Commands(World world, CommandBuffer buffer, @Nullable Lane lane) {
        this.world = world;
        this.buffer = buffer;
        this.lane = lane;
    }

    /** Queues a spawn with these components and bundles. The entity gets its id when that applies. */
    public PendingSpawn spawn(Object... components) {
        return new PendingSpawn(this, open().spawn(components), buffer.generation());
    }

    /** Queues {@link World#spawnBatch(int, IntFunction)}. The function is called at the barrier. */
    public void spawnBatch(int count, IntFunction<?> bundles) {
        Objects.requireNonNull(bundles, "bundles");
        queue(applied -> applied.spawnBatch(count, bundles));
    }

    /** Queues adding or replacing components. */
    public void insert(Entity entity, Object... components) {
        open().insert(entity.toBits(), components);
    }

    /** Queues removing a component, if the entity has it then. */
    public void remove(Entity entity, Class<?> component) {
        open().remove(entity.toBits(), component);
    }

    /** Queues despawning an entity with its descendants. */
    public void despawn(Entity entity) {
        open().despawn(entity.toBits());
    }

    /** Queues adding or replacing a resource. */
    public void insertResource(Object resource) {
        Object stored = Bindings.find(Bindings.classOf(resource, "resource"))
                .filter(binding -> !ColumnArrays.isHeldByReference(binding.type()))
                .map(binding -> Bindings.detach(binding, resource))
                .orElse(resource);
        open().handOver(() -> world.insertResource(stored), () -> world.discardUnlessHeld(stored));
    }

    /** Queues removing a resource, if there is one then. */
    public void removeResource(Class<?> resource) {
        Objects.requireNonNull(resource, "resource");
        queue(applied -> applied.removeResource(resource));
    }

    /** Queues {@link World#trigger(Object)}. */
    public void trigger(Object event) {
        Objects.requireNonNull(event, "event");
        queue(applied -> applied.trigger(event));
    }

    /** Queues {@link World#trigger(Object, Entity)}. */
    public void trigger(Object event, Entity target) {
        Objects.requireNonNull(event, "event");
        Objects.requireNonNull(target, "target");
        queue(applied -> applied.trigger(event, target));
    }

    /** Queues {@link World#runSystem}. */
    public void runSystem(SystemConfig system) {
        Objects.requireNonNull(system, "system");
        queue(applied -> applied.runSystem(system));
    }

    /** Queues any change. It sees all earlier commands applied, so it can check before it acts. */
    public void queue(Consumer<World> change) {
        Objects.requireNonNull(change, "change");
        open().run(() -> change.accept(world));
    }

    World world() {
        return world;
    }

    CommandBuffer open() {
        if (lane != null) {
            lane.requireRunning("Commands");
        } else {
            world.requireOwner();
        }
        return buffer;
    }
}
