package dev.covey.netty.internal.link;

import dev.covey.net.transport.Link;
import io.netty.buffer.ByteBuf;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A lock-free queue from one thread to another, which reuses its nodes. It is bounded by cost: a datagram costs its length,
 * or a minimum that bounds their number. Totals of cost wrap, so only their differences have meaning.
 */
final class DatagramQueue {
    static final int MAX_COST = 128 * 1024;
    private static final int MIN_DATAGRAM_COST = 64;
    private static final int MAX_KEPT_NODES = 128;

    private static final class Node {
        byte[] bytes = new byte[0];
        int length;
        volatile @Nullable Node next;
    }

    private final AtomicInteger added = new AtomicInteger();
    private final AtomicInteger removed = new AtomicInteger();

    // One chain runs from the oldest node through lastRead to the newest. Those before lastRead are free.
    private Node oldest = new Node();
    private volatile Node lastRead = oldest;
    private Node newest = oldest;
    private int nodes = 1;

    static int cost(int length) {
        return Math.max(length, MIN_DATAGRAM_COST);
    }

    int addedCost() {
        return added.get();
    }

    int removedCost() {
        return removed.get();
    }

    int queuedCost() {
        return addedCost() - removedCost();
    }

    /** Adds a datagram for which the caller knows that there is room. */
    void add(byte[] datagram, int length) {
        Node node = claim(length);
        System.arraycopy(datagram, 0, node.bytes, 0, length);
        publish(node);
    }

    /** Adds what is left in a buffer, and returns whether there was room. */
    boolean offer(ByteBuf datagram) {
        int length = datagram.readableBytes();
        if (queuedCost() + cost(length) > MAX_COST) {
            return false;
        }
        Node node = claim(length);
        datagram.readBytes(node.bytes, 0, length);
        publish(node);
        return true;
    }

    /** Returns the next datagram's length, or -1. */
    int nextLength() {
        Node node = lastRead.next;
        return node == null ? -1 : node.length;
    }

    /** Moves the next datagram out, and returns its length, or -1. */
    int poll(byte[] into) {
        Node node = lastRead.next;
        if (node == null) {
            return -1;
        }
        System.arraycopy(node.bytes, 0, into, 0, node.length);
        return release(node);
    }

    /** Moves out a datagram that {@link #nextLength} has shown. */
    void removeInto(ByteBuf into) {
        Node node = Objects.requireNonNull(lastRead.next);
        into.writeBytes(node.bytes, 0, node.length);
        release(node);
    }

    private int release(Node node) {
        removed.addAndGet(cost(node.length));
        lastRead = node;
        return node.length;
    }

    private Node claim(int length) {
        Node node = takeFree();
        while (node != null && nodes > MAX_KEPT_NODES) {
            nodes--;
            node = takeFree();
        }
        if (node == null) {
            node = new Node();
            nodes++;
        }
        if (node.bytes.length < length) {
            node.bytes = new byte[Math.min(Link.MAX_DATAGRAM_BYTES, 2 * length)];
        }
        node.length = length;
        return node;
    }

    private @Nullable Node takeFree() {
        if (oldest == lastRead) {
            return null;
        }
        Node node = oldest;
        oldest = Objects.requireNonNull(node.next);
        node.next = null;
        return node;
    }

    private void publish(Node node) {
        added.addAndGet(cost(node.length));
        newest.next = node;
        newest = node;
    }
}
