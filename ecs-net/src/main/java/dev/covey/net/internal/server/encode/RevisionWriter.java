package dev.covey.net.internal.server.encode;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.encode.RecordWriter.Outcome;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.Link;

/**
 * Sends a revision to one client after another, in as many datagrams as the budget allows. Each thread has its own.
 *
 * <p>Each datagram can be read without the others. The handles in it are noted in the client's baseline under its
 * sequence number, so that its acknowledgement makes this revision the baseline of exactly those entities.
 */
public final class RevisionWriter {
    // A datagram with less room than this would be mostly header.
    private static final int MIN_USEFUL_BYTES = 64;
    private static final int MAX_WELCOME_DATAGRAMS = 4;
    private static final int FLAG_BITS = 2;

    final Codebooks.Usage usage = new Codebooks.Usage();

    private final long[] bitsByType;
    private final RecordWriter records;
    private final SendOrder order = new SendOrder();

    private long revision;
    private long tick;
    private int index;
    private int limitBits;
    private int predictedLeft;

    public RevisionWriter(int typeCount) {
        bitsByType = new long[typeCount];
        records = new RecordWriter(bitsByType, usage);
    }

    public long bitsSent(StateType type) {
        return bitsByType[type.id()];
    }

    public void send(Downlink downlink, long revisionNumber, long tickNumber) {
        revision = revisionNumber;
        tick = tickNumber;

        downlink.bulk.noteDeliveries();
        downlink.outbox.release(
                downlink.view, downlink.connection, downlink.isWelcomed(), downlink.budget.bytesPerTick(), revision);
        int welcomeBytes = downlink.isWelcomed() ? 0 : sendWelcome(downlink.connection);
        if (downlink.connection.isWritable()) {
            downlink.budget.open(downlink.connection);
            downlink.budget.spend(welcomeBytes, 0);
            sendState(downlink);
            sendFragments(downlink);
        }
    }

    // A client cannot read a revision without it, and so would not acknowledge a fragment that came with one.
    private static int sendWelcome(Connection connection) {
        long before = connection.bytesSent();
        for (int sent = 0;
                sent < MAX_WELCOME_DATAGRAMS && connection.hasDueFragments() && connection.admitsBurst();
                sent++) {
            connection.begin(true).writeBit(false);
            connection.finish();
        }
        return (int) (connection.bytesSent() - before);
    }

    private void sendState(Downlink downlink) {
        order.collect(downlink.view, downlink.objectSends, revision);
        predictedLeft = order.predictedCount() + downlink.bulk.predictedCount();
        index = 0;
        BitWriter out = open(downlink);
        while (order.hasNext() || downlink.outbox.hasUnreliable()) {
            if (order.hasNext() && (copyCached(downlink, out) || offer(downlink, order.next(), out))) {
                continue;
            }
            if (!canAffordAnother(downlink, out)) {
                break;
            }
            close(downlink, out, false);
            out = open(downlink);
        }
        close(downlink, out, order.isComplete() && downlink.bulk.isEmpty());
        downlink.budget.closeState(order.isStuck());
        order.deferRest(downlink.view);
    }

    // The usual case where many clients see the same entities. Returns false if the next record is not cached.
    private boolean copyCached(Downlink downlink, BitWriter out) {
        int first = order.next();
        int copied = records.copyCached(downlink, first, order.consecutive(), revision, out, limitBits);
        if (copied == 0) {
            return false;
        }
        for (int handle = first; predictedLeft > 0 && handle < first + copied; handle++) {
            predictedLeft -= downlink.view.isPredicted(handle) ? 1 : 0;
        }
        downlink.view.baseline.addChangesToPacket(first, copied);
        order.advance(downlink.view, copied);
        return true;
    }

    // Returns false if the datagram has no room for the handle's record.
    private boolean offer(Downlink downlink, int handle, BitWriter out) {
        Outcome outcome = records.write(downlink, handle, revision, out, limitBits);
        if (outcome == Outcome.WRITTEN) {
            downlink.view.baseline.addToPacket(handle);
            predictedLeft -= predictedLeft > 0 && downlink.view.isPredicted(handle) ? 1 : 0;
        }
        if (outcome != Outcome.NO_ROOM) {
            order.advance(
                    downlink.view, outcome == Outcome.WRITTEN || downlink.bulk.offer(handle, revision, bitsByType));
        }
        return outcome != Outcome.NO_ROOM;
    }

    private boolean canAffordAnother(Downlink downlink, BitWriter out) {
        int left = downlink.budget.forState() + downlink.connection.begunFragmentBytes() - Link.MAX_DATAGRAM_BYTES;
        return left >= MIN_USEFUL_BYTES
                && downlink.connection.admitsBurst()
                && downlink.connection.writableBytes() - out.sizeInBytes() >= Link.MAX_DATAGRAM_BYTES;
    }

    private BitWriter open(Downlink downlink) {
        Connection connection = downlink.connection;
        BitWriter out = connection.begin(index == 0 && downlink.isWelcomed() ? downlink.budget.forFragments() : 0);
        long affordable =
                (long) downlink.budget.forState() + connection.begunFragmentBytes() - Connection.TRAILER_BYTES;
        limitBits =
                (int) Math.min(Connection.MAX_BITS, affordable * Byte.SIZE) - FLAG_BITS - (hasDigest() ? Long.SIZE : 0);
        out.writeBit(true);
        out.write(revision, Short.SIZE);
        out.writeUnsigned(index);
        if (index == 0) {
            out.writeSigned(tick - revision);
            downlink.reportArrival(out);
            downlink.reports.write(out, limitBits);
        }
        downlink.outbox.writeUnreliable(out, limitBits, order.hasNext());
        records.begin();
        index++;
        return out;
    }

    private void close(Downlink downlink, BitWriter out, boolean complete) {
        records.end(downlink, out);
        out.writeBit(predictedLeft == 0);

        out.writeBit(complete);
        if (complete && hasDigest()) {
            out.write(downlink.view.baseline.digest(), Long.SIZE);
        }
        downlink.view.baseline.endPacket(finish(downlink, out), revision);
    }

    private void sendFragments(Downlink downlink) {
        Connection connection = downlink.connection;
        int due = connection.dueFragmentBytes();
        while (due > 0 && downlink.budget.forFragments() >= Link.MAX_DATAGRAM_BYTES && connection.admitsBurst()) {
            BitWriter out = connection.begin(true);
            out.writeBit(false);
            connection.finish();
            downlink.budget.spend(out.sizeInBytes(), out.sizeInBytes());
            due = connection.dueFragmentBytes();
        }
        downlink.budget.close(due > 0);
    }

    private static long finish(Downlink downlink, BitWriter out) {
        long sequence = downlink.connection.finish();
        downlink.reports.noteSent(sequence);
        downlink.budget.spend(out.sizeInBytes(), downlink.connection.begunFragmentBytes());
        return sequence;
    }

    private boolean hasDigest() {
        return revision % Records.DIGEST_REVISIONS == 0;
    }
}
