package dev.covey.net.internal.connection;

import dev.covey.net.internal.wire.BitWriter;
import java.util.BitSet;

/**
 * Which of the peer's recent datagrams have been applied here, and the acknowledgement that tells it so.
 *
 * <p>Acknowledgements are not sent reliably. Each datagram repeats them all, back to the last that the peer is known to
 * have heard. So a lost one is made up for by the next, and on a good link they take a few bits.
 */
final class ReceiveWindow {
    /** How far behind the newest a datagram can be, and still be applied and acknowledged. */
    static final int SIZE = 512;

    private final BitSet applied = new BitSet(SIZE);
    private long newest = -1;

    // The peer is known to have heard all about the datagrams below this one.
    private long firstUnreported;

    ReceiveWindow copy() {
        ReceiveWindow copy = new ReceiveWindow();
        copy.applied.or(applied);
        copy.newest = newest;
        copy.firstUnreported = firstUnreported;
        return copy;
    }

    long newest() {
        return newest;
    }

    boolean isNew(long sequence) {
        return sequence > newest || (sequence >= 0 && sequence > newest - SIZE && !applied.get(slot(sequence)));
    }

    void add(long sequence) {
        for (long skipped = Math.max(newest + 1, sequence - SIZE); skipped < sequence; skipped++) {
            applied.clear(slot(skipped));
        }
        newest = Math.max(newest, sequence);
        applied.set(slot(sequence));
    }

    /** Notes that the peer has received an acknowledgement that went up to this datagram. */
    void reported(long sequence) {
        firstUnreported = Math.max(firstUnreported, sequence + 1);
    }

    void write(BitWriter out) {
        out.writeBit(newest >= 0);
        if (newest < 0) {
            return;
        }
        int older = (int) Math.max(0, Math.min(SIZE - 1, newest - firstUnreported));
        int unbroken = 0;
        while (unbroken < older && applied.get(slot(newest - 1 - unbroken))) {
            unbroken++;
        }
        out.write(newest, Short.SIZE);
        out.writeUnsigned(unbroken);
        out.writeUnsigned(older - unbroken);
        for (int back = unbroken + 1; back <= older; back++) {
            out.writeBit(applied.get(slot(newest - back)));
        }
    }

    private static int slot(long sequence) {
        return (int) sequence & (SIZE - 1);
    }
}
