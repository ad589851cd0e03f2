package dev.covey.net.internal.connection;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.wire.BitReader;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * The datagrams on their way, and what their acknowledgements say about the round trip and the loss.
 *
 * <p>A datagram is never sent again. Its owner is told at most once that it was applied, and is never told that it was
 * lost. Whoever needs something to arrive keeps putting it into new datagrams until one of them is acknowledged.
 */
final class SendWindow {
    private static final int SIZE = 2 * ReceiveWindow.SIZE;
    private static final long FIRST_GUESS_NANOS = 200_000_000;
    private static final long ACKNOWLEDGED = Long.MIN_VALUE;

    // A datagram counts as lost once one that was sent this many round trips later has been acknowledged.
    private static final double LOSS_HORIZON = 2;
    private static final double LOSS_WEIGHT = 1 / 128.0;

    private long[] sentAt = new long[16];
    private long[] reportedUpTo = new long[16];
    private long next;
    private long firstUnjudged;
    private long newestAcknowledged = -1;
    private long roundTripNanos = -1;
    private long variationNanos;
    private double loss;

    long next() {
        return next;
    }

    /** Returns how many datagrams were sent after the newest that has been acknowledged. */
    long inFlight() {
        return next - 1 - newestAcknowledged;
    }

    long roundTripNanos() {
        return Math.max(0, roundTripNanos);
    }

    double loss() {
        return loss;
    }

    /** Returns how long to wait for an acknowledgement before sending again. */
    long patienceNanos() {
        return roundTripNanos < 0 ? FIRST_GUESS_NANOS : roundTripNanos + roundTripNanos / 8 + 2 * variationNanos;
    }

    /** Records a datagram whose own acknowledgement went up to the peer's datagram {@code reported}. */
    long add(long nowNanos, long reported) {
        if (next - firstUnjudged == sentAt.length) {
            if (sentAt.length == SIZE) {
                judge();
            } else {
                sentAt = doubled(sentAt);
                reportedUpTo = doubled(reportedUpTo);
            }
        }
        sentAt[slot(next)] = nowNanos;
        reportedUpTo[slot(next)] = reported;
        return next++;
    }

    /** Reads an acknowledgement, and passes on each datagram that it names for the first time. */
    void read(BitReader in, long nowNanos, ReceiveWindow received, LongConsumer acknowledged) {
        if (!in.readBit()) {
            return;
        }
        long newest = in.readNear(next);
        int unbroken = in.readBelow(ReceiveWindow.SIZE, "a run of acknowledgements");
        int older = unbroken + in.readBelow(ReceiveWindow.SIZE - unbroken, "a count of acknowledgements");
        if (newest >= next || newest - older < 0) {
            throw new FormatException("it acknowledges a datagram that was never sent: sequence=" + newest);
        }
        newestAcknowledged = Math.max(newestAcknowledged, newest);
        long newestSentAt = isAwaited(newest) ? sentAt[slot(newest)] : ACKNOWLEDGED;
        for (int back = 0; back <= older; back++) {
            long sequence = newest - back;
            if ((back <= unbroken || in.readBit()) && isAwaited(sequence)) {
                received.reported(reportedUpTo[slot(sequence)]);
                sentAt[slot(sequence)] = ACKNOWLEDGED;
                acknowledged.accept(sequence);
            }
        }
        if (newestSentAt != ACKNOWLEDGED) {
            sample(nowNanos - newestSentAt);
            long horizon = (long) (LOSS_HORIZON * roundTripNanos);
            while (firstUnjudged < next
                    && (!isAwaited(firstUnjudged) || newestSentAt - sentAt[slot(firstUnjudged)] > horizon)) {
                judge();
            }
        }
    }

    private boolean isAwaited(long sequence) {
        return sequence >= firstUnjudged && sentAt[slot(sequence)] != ACKNOWLEDGED;
    }

    private void judge() {
        loss += ((isAwaited(firstUnjudged) ? 1 : 0) - loss) * LOSS_WEIGHT;
        firstUnjudged++;
    }

    // The weights are those of TCP's estimator (RFC 6298).
    private void sample(long nanos) {
        if (roundTripNanos < 0) {
            roundTripNanos = nanos;
            variationNanos = nanos / 2;
        } else {
            variationNanos += (Math.abs(nanos - roundTripNanos) - variationNanos) / 4;
            roundTripNanos += (nanos - roundTripNanos) / 8;
        }
    }

    // Repeating a ring keeps every entry at the place that the wider mask gives it.
    private static long[] doubled(long[] ring) {
        long[] grown = Arrays.copyOf(ring, 2 * ring.length);
        System.arraycopy(ring, 0, grown, ring.length, ring.length);
        return grown;
    }

    private int slot(long sequence) {
        return (int) sequence & (sentAt.length - 1);
    }
}
