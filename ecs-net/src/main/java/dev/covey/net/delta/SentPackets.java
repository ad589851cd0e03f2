package dev.covey.net.delta;

import java.util.ArrayDeque;
import java.util.Arrays;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** What each recent packet held, until it is acknowledged or too old. Its memory is reused. */
final class SentPackets {
    private static final int MAX_PACKETS = 1024;

    private final ArrayDeque<Packet> oldestFirst = new ArrayDeque<>();
    private final ArrayDeque<Packet> spare = new ArrayDeque<>();
    private final Long2ObjectHashMap<Packet> bySequence = new Long2ObjectHashMap<>();
    private Packet open = new Packet();

    void add(long receipt) {
        if (open.size == open.receipts.length) {
            open.receipts = Arrays.copyOf(open.receipts, 2 * open.size);
        }
        open.receipts[open.size++] = receipt;
    }

    void close(long sequence, long frame) {
        while (!oldestFirst.isEmpty() && isOver(oldestFirst.element(), frame)) {
            Packet old = oldestFirst.remove();
            bySequence.remove(old.sequence);
            old.size = 0;
            spare.push(old);
        }
        if (open.size > 0) {
            open.sequence = sequence;
            open.frame = frame;
            oldestFirst.add(open);
            bySequence.put(sequence, open);
            open = spare.isEmpty() ? new Packet() : spare.pop();
        }
    }

    /** Returns a packet that is still awaited, which it then no longer is, or null. */
    @Nullable Packet take(long sequence) {
        return bySequence.remove(sequence);
    }

    private boolean isOver(Packet packet, long frame) {
        return oldestFirst.size() >= MAX_PACKETS
                || packet.frame < frame - DeltaBaseline.MAX_ACKNOWLEDGEMENT_AGE
                || !bySequence.containsKey(packet.sequence);
    }

    static final class Packet {
        long sequence;
        long frame;
        long[] receipts = new long[16];
        int size;
    }
}
