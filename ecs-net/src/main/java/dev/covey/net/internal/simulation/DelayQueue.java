package dev.covey.net.internal.simulation;

import dev.covey.net.transport.Link;
import java.util.ArrayDeque;

/** A bounded queue of datagrams, by the tick at which each is due and then by arrival. It reuses its buffers. */
final class DelayQueue {
    static final int MAX_BYTES = 1 << 20;
    static final int MAX_DATAGRAMS = 4096;

    private static final class Node {
        byte[] bytes = new byte[0];
        int length;
        long due;
        Node previous = this;
        Node next = this;
    }

    /** Stands before the first node and after the last. */
    private final Node ends = new Node();

    private final ArrayDeque<Node> spare = new ArrayDeque<>();
    private int bytes;
    private int datagrams;

    DelayQueue() {
        ends.due = Long.MIN_VALUE;
    }

    int room() {
        int room = MAX_BYTES - bytes;
        return datagrams == MAX_DATAGRAMS || room < Link.MAX_DATAGRAM_BYTES ? 0 : room;
    }

    int bytes() {
        return bytes;
    }

    long lastDue() {
        return ends.previous.due;
    }

    void add(byte[] datagram, int length, long due) {
        Node node = spare.isEmpty() ? new Node() : spare.pop();
        if (node.bytes.length < length) {
            node.bytes = new byte[Math.min(Link.MAX_DATAGRAM_BYTES, 2 * length)];
        }
        System.arraycopy(datagram, 0, node.bytes, 0, length);
        node.length = length;
        node.due = due;
        Node before = ends.previous;
        while (before.due > due) {
            before = before.previous;
        }
        node.previous = before;
        node.next = before.next;
        node.next.previous = node;
        before.next = node;
        bytes += length;
        datagrams++;
    }

    /** Moves the first datagram out if it is due, and returns its length, or else -1. */
    int poll(byte[] into, long tick) {
        Node node = ends.next;
        if (datagrams == 0 || node.due > tick) {
            return -1;
        }
        System.arraycopy(node.bytes, 0, into, 0, node.length);
        ends.next = node.next;
        node.next.previous = ends;
        bytes -= node.length;
        datagrams--;
        spare.push(node);
        return node.length;
    }
}
