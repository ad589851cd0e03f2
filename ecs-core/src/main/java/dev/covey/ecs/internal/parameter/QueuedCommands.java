package dev.covey.ecs.internal.parameter;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.CloneFilter;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.PendingSpawn;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.World;
import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.command.Batch;
import dev.covey.ecs.internal.command.CommandBuffer;
import dev.covey.ecs.internal.command.InsertIfNew;
import dev.covey.ecs.internal.command.Mutator;
import dev.covey.ecs.internal.schedule.Lane;
import dev.covey.ecs.internal.storage.ColumnArrays;
import dev.covey.ecs.internal.type.TypeHandles;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Records commands in a buffer: a lane's, which only that lane's thread may use while it runs, or the world's own. */
public final class QueuedCommands implements Commands {
    private final World world;
    private final Mutator mutator;

    private final CommandBuffer buffer;

    private final @Nullable Lane lane;

    public QueuedCommands(World world, Mutator mutator, CommandBuffer buffer, @Nullable Lane lane) {
        this.mutator = mutator;
        this.world = world;
        this.buffer = buffer;
        this.lane = lane;
    }

    @Override
    public PendingSpawn spawn(Object... components) {
        return new Spawn(open().spawn(components), buffer.generation());
    }

    @Override
    public void spawnBatch(int count, IntFunction<?> bundles) {
        Objects.requireNonNull(bundles, "bundles");
        queue(applied -> new Batch(mutator, true).spawn(count, bundles));
    }

    @Override
    public void insert(Entity entity, Object... components) {
        open().insert(entity.toBits(), components);
    }

    @Override
    public void insert(Entity entity, Object component) {
        open().insert(entity.toBits(), component);
    }

    @Override
    public void remove(Entity entity, Class<?> component) {
        open().remove(entity.toBits(), component);
    }

    @Override
    public void remove(Entity entity, TypeHandle<?> component) {
        if (component instanceof RuntimeType) {
            queueFor(entity, () -> world.remove(entity, component));
        } else {
            remove(entity, component.type().javaClass());
        }
    }

    @Override
    public void link(Entity source, Object link) {
        open().link(source.toBits(), link);
    }

    @Override
    public void unlink(Entity source, Class<?> linkType, Entity target) {
        open().unlink(source.toBits(), linkType, target);
    }

    @Override
    public void insertIfNew(Entity entity, Object... components) {
        InsertIfNew.later(mutator, open(), entity.toBits(), components);
    }

    @Override
    public void removeWithRequired(Entity entity, Class<?> component) {
        TypeHandles.require(component, Trait.COMPONENT);
        queueFor(entity, () -> world.removeWithRequired(entity, component));
    }

    @Override
    public void removeWithRequired(Entity entity, TypeHandle<?> component) {
        Objects.requireNonNull(component, "component");
        queueFor(entity, () -> world.removeWithRequired(entity, component));
    }

    @Override
    public void cloneEntity(Entity original, CloneFilter filter, BiConsumer<World, Entity> then) {
        Objects.requireNonNull(filter, "filter");
        Objects.requireNonNull(then, "then");
        queueFor(original, () -> {
            Entity clone = world.cloneEntity(original, filter);
            ifAlive(clone.toBits(), () -> then.accept(world, clone));
        });
    }

    @Override
    public void despawn(Entity entity) {
        open().despawn(entity.toBits());
    }

    @Override
    public void insertResource(Object resource) {
        Object stored = TypeHandles.find(TypeHandles.classOf(resource, "resource"))
                .filter(handle -> !ColumnArrays.isHeldByReference(handle.type()))
                .map(handle -> TypeHandles.detach(handle, resource))
                .orElse(resource);
        open().handOver(
                        () -> world.insertResource(stored),
                        () -> mutator.storage().cells().discardUnlessHeld(stored));
    }

    @Override
    public void removeResource(Class<?> resource) {
        Objects.requireNonNull(resource, "resource");
        queue(applied -> applied.removeResource(resource));
    }

    @Override
    public void trigger(Object event) {
        Objects.requireNonNull(event, "event");
        queue(applied -> applied.trigger(event));
    }

    @Override
    public void trigger(Object event, Entity target) {
        Objects.requireNonNull(event, "event");
        Objects.requireNonNull(target, "target");
        queue(applied -> applied.trigger(event, target));
    }

    @Override
    public void removeObserver(String name) {
        Objects.requireNonNull(name, "name");
        queue(applied -> applied.removeObserver(name));
    }

    @Override
    public void reinstateObserver(String name) {
        Objects.requireNonNull(name, "name");
        queue(applied -> applied.reinstateObserver(name));
    }

    @Override
    public void runSystem(SystemConfig system) {
        Objects.requireNonNull(system, "system");
        queue(applied -> applied.runSystem(system));
    }

    @Override
    public void queue(Consumer<World> change) {
        Objects.requireNonNull(change, "change");
        open().run(() -> change.accept(world));
    }

    private void queueFor(Entity entity, Runnable change) {
        long key = entity.toBits();
        open().run(() -> ifAlive(key, change));
    }

    private void ifAlive(long entity, Runnable change) {
        if (mutator.storage().isEntity(entity)) {
            change.run();
        } else {
            mutator.countDropped();
        }
    }

    private CommandBuffer open() {
        if (lane != null) {
            lane.requireRunning("Commands");
        } else {
            mutator.storage().guard().requireOwner();
        }
        return buffer;
    }

    /** A spawn by its index in the buffer, which means something only until the buffer is applied. */
    private final class Spawn implements PendingSpawn {
        private final int index;
        private final int generation;

        Spawn(int index, int generation) {
            this.index = index;
            this.generation = generation;
        }

        @Override
        public PendingSpawn spawnChild(Object... components) {
            return new Spawn(
                    stillOpen().spawnChild(index, components, parent -> new ChildOf(Entity.fromBits(parent))),
                    generation);
        }

        @Override
        public PendingSpawn withChild(Object... components) {
            spawnChild(components);
            return this;
        }

        @Override
        public PendingSpawn then(BiConsumer<World, Entity> action) {
            Objects.requireNonNull(action, "action");
            stillOpen().then(index, entity -> action.accept(world, Entity.fromBits(entity)));
            return this;
        }

        private CommandBuffer stillOpen() {
            if (open().generation() != generation) {
                throw new WorldAccessException(
                        "This spawn has already been applied. Use then() to learn its entity, and keep that.");
            }
            return buffer;
        }
    }
}
