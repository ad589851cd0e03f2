package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Puts one client's {@link PredictionReport} into the first datagram of each revision, until one of those is acknowledged. A client needs
 * that datagram to check a revision, so where it finds no report, the last that it got still holds.
 */
final class ReportSends {
    private static final int MAX_CARRIERS = 256;
    private static final int HEADER_BITS = 32;

    private final ArrayDeque<Long> carriers = new ArrayDeque<>(0);
    private byte[] report = {};
    // Null while none is due.
    private @Nullable PredictionReport due;
    private boolean isInDatagram;

    void offer(PredictionReport latest) {
        byte[] bytes = latest.encode();
        if (!Arrays.equals(bytes, report)) {
            report = bytes;
            due = latest;
            carriers.clear();
        }
    }

    /** Writes it if it is due, as an unreliable message. Its values wait if they would take over half of the room. */
    void write(BitWriter out, int limitBits) {
        if (due != null) {
            isInDatagram = HEADER_BITS + report.length * Byte.SIZE <= (limitBits - out.size()) / 2;
            out.writeBit(true);
            out.writeBytes(isInDatagram ? report : due.withoutValues().encode());
        }
    }

    void noteSent(long sequence) {
        if (isInDatagram) {
            isInDatagram = false;
            carriers.add(sequence);
            if (carriers.size() > MAX_CARRIERS) {
                carriers.remove();
            }
        }
    }

    void noteAcknowledged(long sequence) {
        if (due != null && carriers.contains(sequence)) {
            due = null;
        }
    }
}
