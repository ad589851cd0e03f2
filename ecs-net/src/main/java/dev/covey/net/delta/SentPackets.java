package dev.covey.net.delta;

/** What each recent packet held, as ranges of handles, until it is acknowledged or too old. */
final class SentPackets {
    private static final int MAX_PACKETS = 1024;

    // A packet is its sequence number, its frame, and where its ranges start and end.
    private static final int PACKET = 4;
    private static final int FRAME = 1;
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
        if (handle != openEnd || receipt != openReceipt) {
            closeRange();
            openFirst = handle;
            openReceipt = receipt;
        }
        openEnd = handle + 1;
    }

    void close(long sequence, long frame) {
        closeRange();
        while (packets.start() < packets.end() && isOver(packets.start(), frame)) {
            ranges.dropBefore(packets.get(packets.start() + END));
            packets.dropBefore(packets.start() + PACKET);
        }
        if (openStart < ranges.end()) {
            packets.add(sequence);
            packets.add(frame);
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
        long frame = packet >= packets.start() ? packets.get(packet + FRAME) : TAKEN;
        if (frame != TAKEN) {
            packets.set(packet + FRAME, TAKEN);
            for (long range = packets.get(packet + START); range < packets.get(packet + END); range += 2) {
                long bounds = ranges.get(range + 1);
                action.accept((int) (bounds >>> Integer.SIZE), (int) bounds, ranges.get(range), frame);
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

    private boolean isOver(long packet, long frame) {
        long sent = packets.get(packet + FRAME);
        return sent == TAKEN
                || sent < frame - DeltaBaseline.MAX_ACKNOWLEDGEMENT_AGE
                || packets.end() - packet >= MAX_PACKETS * PACKET;
    }

    @FunctionalInterface
    interface RangeAction {
        void accept(int firstHandle, int endHandle, long receipt, long frame);
    }
}
