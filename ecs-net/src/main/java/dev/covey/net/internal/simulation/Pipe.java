package dev.covey.net.internal.simulation;

import dev.covey.net.internal.base.Ranges;
import dev.covey.net.transport.Link;

/** One direction of one link. It has its own dice, so no other link's traffic or thread can change its faults. */
final class Pipe {
    private static final int MAX_REORDER_TICKS = 3;

    private final Route route;
    private final Meter meter;
    private final Dice dice;
    private final int baseDelayTicks;
    private final DelayQueue queue = new DelayQueue();
    private boolean inBurst;
    private double creditBytes = Double.MAX_VALUE;
    private long creditTick;

    Pipe(Route route, Meter meter, long seed, int baseDelayTicks) {
        this.route = route;
        this.meter = meter;
        this.dice = new Dice(seed);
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
        Conditions conditions = route.conditions();
        meter.countSent(length);
        if (length > room(conditions)) {
            meter.countLost();
            return;
        }
        creditBytes -= length;
        if (loses(conditions)) {
            meter.countLost();
            return;
        }
        queue.add(datagram, length, arrival(conditions));
        if (dice.chance(conditions.duplicates()) && length <= queue.room()) {
            queue.add(datagram, length, arrival(conditions));
        }
    }

    /** Moves out the next datagram that has arrived by a tick, and returns its length, or else -1. */
    synchronized int receive(byte[] into, long tick) {
        return queue.poll(into, tick);
    }

    /** Returns the tick at which a signal arrives that is sent now, and overtakes nothing. */
    synchronized long signalArrival() {
        Conditions conditions = route.conditions();
        return conditions.partitioned()
                ? Long.MAX_VALUE
                : Math.max(queue.lastDue(), route.tick() + baseDelayTicks + conditions.latencyTicks());
    }

    private int room(Conditions conditions) {
        if (conditions.bytesPerSecond() == Conditions.UNCAPPED) {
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

    private boolean loses(Conditions conditions) {
        boolean burst = conditions.burstChance() > 0 && (inBurst || dice.chance(conditions.burstChance()));
        inBurst = burst && !dice.chance(1.0 / conditions.burstDatagrams());
        return burst || conditions.partitioned() || dice.chance(conditions.loss());
    }

    private long arrival(Conditions conditions) {
        int heldBack = dice.chance(conditions.reordering()) ? 1 + dice.upTo(MAX_REORDER_TICKS - 1) : 0;
        return route.tick()
                + baseDelayTicks
                + conditions.latencyTicks()
                + dice.upTo(conditions.jitterTicks())
                + heldBack;
    }
}
