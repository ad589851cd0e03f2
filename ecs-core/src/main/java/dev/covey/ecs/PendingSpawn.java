package dev.covey.ecs;

import dev.covey.ecs.error.WorldAccessException;
import dev.covey.ecs.internal.command.CommandBuffer;
import java.util.Objects;
import java.util.function.BiConsumer;

/** An entity that is queued to be spawned. It has no id yet, so no provisional one can escape. */
public final class PendingSpawn {
    private final Commands commands;
    private final int index;
    private final int generation;

    PendingSpawn(Commands commands, int index, int generation) {
        this.commands = commands;
        this.index = index;
        this.generation = generation;
    }

    /** Queues a child, and returns the child. */
    public PendingSpawn spawnChild(Object... components) {
        return new PendingSpawn(
                commands,
                open().spawnChild(index, components, parent -> new ChildOf(Entity.fromBits(parent))),
                generation);
    }

    /** Queues a child, and returns this parent. */
    public PendingSpawn withChild(Object... components) {
        spawnChild(components);
        return this;
    }

    /** Queues an action that gets the entity once it exists, and returns this spawn. */
    public PendingSpawn then(BiConsumer<World, Entity> action) {
        Objects.requireNonNull(action, "action");
        open().then(index, entity -> action.accept(commands.world(), Entity.fromBits(entity)));
        return this;
    }

    private CommandBuffer open() {
        CommandBuffer buffer = commands.open();
        if (buffer.generation() != generation) {
            throw new WorldAccessException(
                    "This spawn has already been applied. Use then() to learn its entity, and keep that.");
        }
        return buffer;
    }
}
