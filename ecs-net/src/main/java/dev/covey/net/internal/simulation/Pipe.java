package dev.covey.net.internal.simulation;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.transport.Link;
import java.util.ArrayDeque;

/** One direction of one link. It has its own generator, so no other link's traffic or thread can change its faults. */
final class Pipe {
    private static final int MAX_REORDER_TICKS = 3;

    private final Route route;
    private final TrafficCounter counter;
    private final FaultRandom random;
    private final int baseDelayTicks;
    private final DelayQueue queue = new DelayQueue();
    private boolean inBurst;
    private double creditBytes = Double.MAX_VALUE;
    private long creditTick;

    Pipe(Route route, TrafficCounter counter, long seed, int baseDelayTicks) {
        this.route = route;
        this.counter = counter;
        this.random = new FaultRandom(seed);
        this.baseDelayTicks = baseDelayTicks;
    }

    static void requireDatagram(byte[] datagram, int length) {
        Ranges.within("length", length, 1, Math.min(datagram.length, Link.MAX_DATAGRAM_BYTES));
    }

    synchronized int writableBytes() {
        return room(route.conditions());
    }

    synchronized int queuedBytes() {
        return queue.bytes();
    }

    synchronized void send(byte[] datagram, int length) {
        requireDatagram(datagram, length);
        LinkConditions conditions = route.conditions();
        counter.countSent(length);
        if (length > room(conditions)) {
            counter.countLost();
            return;
        }
        creditBytes -= length;
        if (loses(conditions)) {
            counter.countLost();
            return;
        }
        queue.add(datagram, length, arrival(conditions));
        if (random.chance(conditions.duplicates()) && length <= queue.room()) {
            queue.add(datagram, length, arrival(conditions));
        }
    }

    /** Moves out the next datagram that has arrived by a tick, and returns its length, or else -1. */
    synchronized int receive(byte[] into, long tick) {
        return queue.poll(into, tick);
    }

    /** Returns the tick at which a signal arrives that is sent now, and overtakes nothing. */
    synchronized long signalArrival() {
        LinkConditions conditions = route.conditions();
        return conditions.partitioned()
                ? Long.MAX_VALUE
                : Math.max(queue.lastDue(), route.tick() + baseDelayTicks + conditions.latencyTicks());
    }

    private int room(LinkConditions conditions) {
        if (conditions.bytesPerSecond() == LinkConditions.UNCAPPED) {
            return queue.room();
        }
        double bytesPerTick = (double) conditions.bytesPerSecond() / route.ticksPerSecond();
        long tick = route.tick();
        // Up to one datagram's worth carries over, or a narrow link could never send a large datagram.
        creditBytes =
                Math.min(creditBytes + (tick - creditTick) * bytesPerTick, bytesPerTick + Link.MAX_DATAGRAM_BYTES);
        creditTick = tick;
        return (int) Math.min(creditBytes, queue.room());
    }

    private boolean loses(LinkConditions conditions) {
        boolean burst = conditions.burstChance() > 0 && (inBurst || random.chance(conditions.burstChance()));
        inBurst = burst && !random.chance(1.0 / conditions.burstDatagrams());
        return burst || conditions.partitioned() || random.chance(conditions.loss());
    }

    private long arrival(LinkConditions conditions) {
        int heldBack = random.chance(conditions.reordering()) ? 1 + random.upTo(MAX_REORDER_TICKS - 1) : 0;
        return route.tick()
                + baseDelayTicks
                + conditions.latencyTicks()
                + random.upTo(conditions.jitterTicks())
                + heldBack;
    }

    /** A bounded queue of datagrams, by the tick at which each is due and then by arrival. It reuses its buffers. */
    private static final class DelayQueue {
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
}
