package dev.covey.net.internal.protocol;

import dev.covey.ecs.FixedTime;
import dev.covey.ecs.World;
import org.agrona.collections.Int2IntCounterMap;

/** Gives out {@link SpawnTag}s, by the same rule on both sides. */
public final class SpawnCounter {
    private final Int2IntCounterMap countsByOwner = new Int2IntCounterMap(0);

    /** Starts the counts over. Call it before each tick. */
    public void reset() {
        countsByOwner.clear();
    }

    public SpawnTag next(World world, int owner) {
        return new SpawnTag(world.resource(FixedTime.class).tick(), countsByOwner.getAndIncrement(owner));
    }
}
