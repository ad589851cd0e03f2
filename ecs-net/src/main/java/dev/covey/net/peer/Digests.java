package dev.covey.net.peer;

/**
 * The digests of recent ticks. Each is chained to the one before, so comparing one tick compares all up to it, and a
 * datagram carries only the latest.
 */
final class Digests {
    private static final long ODD = 0x9E3779B97F4A7C15L;

    private final long[] plain = new long[Track.HISTORY];
    private final long[] chained = new long[Track.HISTORY];
    private final long start;

    Digests(Checkpoint from) {
        start = from.state().tick();
        plain[slot(start)] = from.digest();
        chained[slot(start)] = from.chain();
    }

    void put(long tick, long digest) {
        plain[slot(tick)] = digest;
        chained[slot(tick)] = Long.rotateLeft(chain(tick - 1), 29) * ODD + digest;
    }

    long digest(long tick) {
        return plain[slot(tick)];
    }

    long chain(long tick) {
        return chained[slot(tick)];
    }

    /** Returns the earliest tick that is surely still here. */
    long oldest(long confirmed) {
        return Math.max(start, confirmed - Track.HISTORY / 2);
    }

    private static int slot(long tick) {
        return (int) (tick % Track.HISTORY);
    }
}
