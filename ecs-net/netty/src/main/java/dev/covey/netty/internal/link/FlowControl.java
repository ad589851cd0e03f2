package dev.covey.netty.internal.link;

import dev.covey.net.transport.Link;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;

/**
 * Puts a link's datagrams into segments that tell the sender how far behind the other game is. QUIC's datagrams have no flow
 * control, and TCP's would hide megabytes of stale state in socket buffers.
 *
 * <p>A segment starts with two running totals of cost: what this side has sent, and how much of the other side's total is done
 * with, having been read or lost. Any later segment makes up for a lost one. A segment with no datagram only carries the totals.
 */
public final class FlowControl {
    public static final int HEADER_BYTES = 2 * Integer.BYTES;
    public static final int MAX_SEGMENT_BYTES = HEADER_BYTES + Link.MAX_DATAGRAM_BYTES;

    // The game's thread uses one end of each queue. All else but the two volatile fields belongs to the event loop.
    private final DatagramQueue outbox = new DatagramQueue();
    private final DatagramQueue inbox = new DatagramQueue();
    private volatile int window = DatagramQueue.MAX_COST;
    private volatile int doneByPeer;
    private int sentByPeer;
    private int doneAsReported;

    int writableBytes() {
        int room = window - backlog();
        return room < Link.MAX_DATAGRAM_BYTES ? 0 : room;
    }

    /** Queues a datagram if the peer has room. The window is only advice, as it may have shrunk since the game asked. */
    boolean send(byte[] datagram, int length) {
        boolean fits = backlog() + DatagramQueue.cost(length) <= DatagramQueue.MAX_COST;
        if (fits) {
            outbox.add(datagram, length);
        }
        return fits;
    }

    int receive(byte[] into) {
        return inbox.poll(into);
    }

    /** Returns the cost of what the game has sent and the other game is not known to have read. */
    int backlog() {
        return outbox.addedCost() - doneByPeer;
    }

    int window() {
        return window;
    }

    void window(long bytes) {
        window = (int) Math.max(4L * Link.MAX_DATAGRAM_BYTES, Math.min(bytes, DatagramQueue.MAX_COST));
    }

    /** Returns whether a datagram waits, or the peer should hear of room that has come free. */
    boolean hasNews() {
        return outbox.nextLength() > 0 || done() - doneAsReported >= Link.MAX_DATAGRAM_BYTES;
    }

    /** Returns a segment with the next datagram, or with none if none waits. */
    ByteBuf nextSegment(ByteBufAllocator allocator) {
        int length = Math.max(0, outbox.nextLength());
        ByteBuf segment = allocator.directBuffer(HEADER_BYTES + length).writerIndex(HEADER_BYTES);
        if (length > 0) {
            outbox.removeInto(segment);
        }
        doneAsReported = done();
        return segment.setInt(0, outbox.removedCost()).setInt(Integer.BYTES, doneAsReported);
    }

    /** Takes in a segment of a valid size, and returns false if its datagram was dropped for want of room. */
    boolean accept(ByteBuf segment) {
        int sent = segment.readInt();
        int done = segment.readInt();
        if (sent - sentByPeer > 0) {
            sentByPeer = sent;
        }
        int progress = done - doneByPeer;
        if (progress > 0 && progress <= outbox.removedCost() - doneByPeer) {
            doneByPeer = done;
        }
        return !segment.isReadable() || inbox.offer(segment);
    }

    private int done() {
        return sentByPeer - inbox.queuedCost();
    }
}
