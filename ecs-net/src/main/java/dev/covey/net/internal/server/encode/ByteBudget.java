package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.transport.Link;

/**
 * One client's bytes for a revision. Reliable fragments get up to half before state does, and then what is left. Either
 * saves up for something that is larger than its share, so the budget holds on average and nothing is stuck.
 */
final class ByteBudget {
    private int bytesPerTick;
    private int forFragments;
    private int forState;
    private boolean savesForState;

    ByteBudget(int bytesPerTick) {
        this.bytesPerTick = bytesPerTick;
    }

    int bytesPerTick() {
        return bytesPerTick;
    }

    void bytesPerTick(int bytes) {
        bytesPerTick = bytes;
    }

    void open(Connection connection) {
        int due = connection.dueFragmentBytes();
        int total = Math.min(bytesPerTick, connection.writableBytes());
        int share = Math.min(total / 2, due);
        forFragments = Math.min(due, Math.min(forFragments, Link.MAX_DATAGRAM_BYTES) + share);
        forState =
                total - share + (savesForState ? Math.min(forState, Link.MAX_DATAGRAM_BYTES) : Math.min(forState, 0));
    }

    int forFragments() {
        return forFragments;
    }

    int forState() {
        return forState;
    }

    void spend(int datagramBytes, int fragmentBytes) {
        forFragments -= fragmentBytes;
        // A datagram goes out in every revision, paid for or not, so the debt must have an end.
        forState = Math.max(-bytesPerTick / 2, forState - (datagramBytes - fragmentBytes));
    }

    /** Ends the revision's state, and hands what is left to the fragments unless state is waiting for it. */
    void closeState(boolean stuck) {
        savesForState = stuck;
        if (!stuck && forState > 0) {
            forFragments += forState;
            forState = 0;
        }
    }

    /** Ends the revision. Only fragments that still wait keep their savings. */
    void close(boolean fragmentsWait) {
        forFragments = fragmentsWait ? forFragments : 0;
    }
}
