package dev.covey.net.internal.peer.rollback;

import dev.covey.ecs.codec.SplitMix;
import dev.covey.net.internal.peer.turn.TurnLog;

/**
 * The digests of recent ticks. Each is chained to the one before, so comparing one tick compares all up to it, and a
 * datagram carries only the latest.
 */
public final class DigestChain {

    private final long[] plain = new long[TurnLog.HISTORY];
    private final long[] chained = new long[TurnLog.HISTORY];
    private final long start;

    DigestChain(Checkpoint from) {
        start = from.state().tick();
        plain[slot(start)] = from.digest();
        chained[slot(start)] = from.chain();
    }

    void put(long tick, long digest) {
        plain[slot(tick)] = digest;
        chained[slot(tick)] = Long.rotateLeft(chain(tick - 1), 29) * SplitMix.GAMMA + digest;
    }

    long digest(long tick) {
        return plain[slot(tick)];
    }

    public long chain(long tick) {
        return chained[slot(tick)];
    }

    /** Returns the earliest tick that is surely still here. */
    public long oldest(long confirmed) {
        return Math.max(start, confirmed - TurnLog.HISTORY / 2);
    }

    private static int slot(long tick) {
        return (int) (tick % TurnLog.HISTORY);
    }
}
