package dev.covey.ecs;

import java.util.function.BiConsumer;

/** An entity that is queued to be spawned. It has no id yet, so no provisional one can escape. */
public interface PendingSpawn {
    /** Queues a child, and returns the child. */
    PendingSpawn spawnChild(Object... components);

    /** Queues a child, and returns this parent. */
    PendingSpawn withChild(Object... components);

    /** Queues an action that gets the entity once it exists, and returns this spawn. */
    PendingSpawn then(BiConsumer<World, Entity> action);
}
