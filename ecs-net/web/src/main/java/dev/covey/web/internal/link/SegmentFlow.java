package dev.covey.web.internal.link;

import dev.covey.net.transport.Link;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * The client's half of the socket transports' flow control, for a stream that loses nothing. A segment starts with two
 * running totals of cost: what its sender has sent, and how much of the other side's total it is done with. Totals wrap,
 * so only their differences have meaning.
 */
final class SegmentFlow {
    static final int HEADER_BYTES = 2 * Integer.BYTES;
    static final int MAX_SEGMENT_BYTES = HEADER_BYTES + Link.MAX_DATAGRAM_BYTES;
    static final int MAX_COST = 128 * 1024;
    private static final int MIN_DATAGRAM_COST = 64;

    private final Queue<byte[]> inbox = new ArrayDeque<>();
    private int inboxCost;
    private int sent;
    private int doneByPeer;
    private int sentByPeer;
    private int doneAsReported;

    int writableBytes() {
        int room = MAX_COST - (sent - doneByPeer);
        return room < Link.MAX_DATAGRAM_BYTES ? 0 : room;
    }

    boolean hasRoomFor(int length) {
        return sent - doneByPeer + cost(length) <= MAX_COST;
    }

    /** Returns the segment for a datagram, or with a length of 0 one that carries only the totals. */
    byte[] wrap(byte[] datagram, int length) {
        sent += length == 0 ? 0 : cost(length);
        doneAsReported = sentByPeer - inboxCost;
        return ByteBuffer.allocate(HEADER_BYTES + length)
                .putInt(sent)
                .putInt(doneAsReported)
                .put(datagram, 0, length)
                .array();
    }

    /** Returns whether the peer should hear of room that has come free. */
    boolean hasNews() {
        return sentByPeer - inboxCost - doneAsReported >= Link.MAX_DATAGRAM_BYTES;
    }

    /** Keeps a segment of a valid size. Its datagram is dropped if the peer has sent more than it may. */
    void accept(byte[] segment) {
        ByteBuffer header = ByteBuffer.wrap(segment);
        sentByPeer = header.getInt();
        int progress = header.getInt() - doneByPeer;
        if (progress > 0 && progress <= sent - doneByPeer) {
            doneByPeer += progress;
        }
        int length = header.remaining();
        if (length > 0 && inboxCost + cost(length) <= MAX_COST) {
            inbox.add(segment);
            inboxCost += cost(length);
        }
    }

    /** Moves the next datagram out, and returns its length, or -1. */
    int receive(byte[] into) {
        byte[] segment = inbox.poll();
        if (segment == null) {
            return -1;
        }
        int length = segment.length - HEADER_BYTES;
        inboxCost -= cost(length);
        System.arraycopy(segment, HEADER_BYTES, into, 0, length);
        return length;
    }

    private static int cost(int length) {
        return Math.max(length, MIN_DATAGRAM_COST);
    }
}
