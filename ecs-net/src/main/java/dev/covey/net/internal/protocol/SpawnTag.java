package dev.covey.net.internal.protocol;

import dev.covey.ecs.FixedTime;
import dev.covey.ecs.World;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import org.agrona.collections.Int2IntCounterMap;

/** What both sides call a predicted spawn: its tick, and how many others its owner got before it in that tick. */
public record SpawnTag(long tick, int ordinal) {
    /** The tag of an entity whose spawn no client predicted. */
    public static final SpawnTag NONE = new SpawnTag(0, 0);

    public static SpawnTag read(BitReader in) {
        return new SpawnTag(in.readUnsigned(), in.readBelow(Integer.MAX_VALUE, "a spawn's ordinal"));
    }

    public void write(BitWriter out) {
        out.writeUnsigned(tick);
        out.writeUnsigned(ordinal);
    }

    /** Gives out {@link SpawnTag}s, by the same rule on both sides. */
    public static final class Counter {
        private final Int2IntCounterMap countsByOwner = new Int2IntCounterMap(0);

        /** Starts the counts over. Call it before each tick. */
        public void reset() {
            countsByOwner.clear();
        }

        public SpawnTag next(World world, int owner) {
            return new SpawnTag(world.resource(FixedTime.class).tick(), countsByOwner.getAndIncrement(owner));
        }
    }
}
