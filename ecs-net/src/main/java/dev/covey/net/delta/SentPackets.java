package dev.covey.net.delta;

import java.util.Arrays;

/** What each recent packet held, as ranges of handles, until it is acknowledged or too old. */
final class SentPackets {
    private static final int MAX_PACKETS = 1024;

    // A packet is its sequence number, its revision, and where its ranges start and end.
    private static final int PACKET = 4;
    private static final int REVISION = 1;
    private static final int START = 2;
    private static final int END = 3;
    private static final long TAKEN = -1;

    private final LongRing packets = new LongRing();

    // A range is its receipt, and then its first and last handle in one number.
    private final LongRing ranges = new LongRing();
    private long openStart;
    private long openReceipt;
    private int openFirst;
    private int openEnd;

    void add(int handle, long receipt) {
        add(handle, handle + 1, receipt);
    }

    void add(int firstHandle, int endHandle, long receipt) {
        if (firstHandle != openEnd || receipt != openReceipt) {
            closeRange();
            openFirst = firstHandle;
            openReceipt = receipt;
        }
        openEnd = endHandle;
    }

    void close(long sequence, long revision) {
        closeRange();
        while (packets.start() < packets.end() && isOver(packets.start(), revision)) {
            ranges.dropBefore(packets.get(packets.start() + END));
            packets.dropBefore(packets.start() + PACKET);
        }
        if (openStart < ranges.end()) {
            packets.add(sequence);
            packets.add(revision);
            packets.add(openStart);
            packets.add(ranges.end());
            openStart = ranges.end();
        }
    }

    /** Names the ranges of a packet that is still awaited, which it then no longer is. */
    void take(long sequence, RangeAction action) {
        // Acknowledgements come a round trip after their packets, and lost packets linger far longer.
        long packet = packets.end() - PACKET;
        while (packet >= packets.start() && packets.get(packet) != sequence) {
            packet -= PACKET;
        }
        long revision = packet >= packets.start() ? packets.get(packet + REVISION) : TAKEN;
        if (revision != TAKEN) {
            packets.set(packet + REVISION, TAKEN);
            for (long range = packets.get(packet + START); range < packets.get(packet + END); range += 2) {
                long bounds = ranges.get(range + 1);
                action.accept((int) (bounds >>> Integer.SIZE), (int) bounds, ranges.get(range), revision);
            }
        }
    }

    private void closeRange() {
        if (openFirst < openEnd) {
            ranges.add(openReceipt);
            ranges.add(((long) openFirst << Integer.SIZE) | openEnd);
            openFirst = openEnd;
        }
    }

    private boolean isOver(long packet, long revision) {
        long sent = packets.get(packet + REVISION);
        return sent == TAKEN
                || sent < revision - DeltaBaseline.MAX_ACKNOWLEDGEMENT_AGE
                || packets.end() - packet >= MAX_PACKETS * PACKET;
    }

    @FunctionalInterface
    interface RangeAction {
        void accept(int firstHandle, int endHandle, long receipt, long revision);
    }

    /** A queue of numbers in which each keeps its position for life. */
    private static final class LongRing {
        private long[] values = new long[16];
        private long start;
        private long end;

        long start() {
            return start;
        }

        long end() {
            return end;
        }

        long get(long position) {
            return values[(int) position & (values.length - 1)];
        }

        void set(long position, long value) {
            values[(int) position & (values.length - 1)] = value;
        }

        void add(long value) {
            if (end - start == values.length) {
                // Repeating a ring keeps every value at the place that the wider mask gives it.
                int length = values.length;
                values = Arrays.copyOf(values, 2 * length);
                System.arraycopy(values, 0, values, length, length);
            }
            set(end++, value);
        }

        void dropBefore(long position) {
            start = position;
        }
    }
}
