package dev.covey.net.internal.server;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.RecordWriter.Outcome;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.Link;
import org.jspecify.annotations.Nullable;

/** Sends a frame to one client after another. Each thread has its own. */
final class FrameWriter {
    // A datagram with less room than this would be mostly header.
    private static final int MIN_USEFUL_BYTES = 64;
    private static final int MAX_WELCOME_DATAGRAMS = 4;
    private static final int FLAG_BITS = 2;

    final Usage usage = new Usage();

    private final Sources sources;
    private final @Nullable Proximity proximity;
    private final long[] bitsByType;
    private final RecordWriter records;
    private final Agenda agenda = new Agenda();
    private final RadiusFilter radiusFilter = new RadiusFilter();
    private long frame;
    private long tick;
    private int index;
    private int limitBits;
    private int predictedLeft;

    FrameWriter(Sources sources, @Nullable Proximity proximity, int typeCount) {
        this.sources = sources;
        this.proximity = proximity;
        bitsByType = new long[typeCount];
        records = new RecordWriter(bitsByType, usage);
    }

    long bitsSent(StateType type) {
        return bitsByType[type.id()];
    }

    void send(Session session, long frameNumber, long tickNumber) {
        frame = frameNumber;
        tick = tickNumber;
        session.intake.passOnAcknowledgements();
        session.view.update();
        if (proximity != null) {
            radiusFilter.survey(session.view, proximity, sources);
        }
        session.bulk.noteDeliveries();
        session.outbox.release(session.view, session.connection, session.budget.bytesPerTick(), frame);
        int welcomeBytes = session.isWelcomed() ? 0 : sendWelcome(session.connection);
        if (session.connection.isWritable()) {
            session.budget.open(session.connection);
            session.budget.spend(welcomeBytes, 0);
            sendState(session);
            sendFragments(session);
        }
    }

    // A client cannot read a frame without it, and so would not acknowledge a fragment that came with one.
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

    private void sendState(Session session) {
        agenda.collect(session.view);
        predictedLeft = agenda.predictedCount() + session.bulk.predictedCount();
        index = 0;
        BitWriter out = open(session);
        while (agenda.hasNext() || session.outbox.hasUnreliable()) {
            if (agenda.hasNext() && offer(session, agenda.next(), out)) {
                continue;
            }
            if (!canAffordAnother(session, out)) {
                break;
            }
            close(session, out, false);
            out = open(session);
        }
        close(session, out, agenda.isAllSent() && session.bulk.isEmpty());
        session.budget.closeState(agenda.isStuck());
        agenda.deferRest(session.view);
    }

    // Returns false if the datagram has no room for the handle's record.
    private boolean offer(Session session, int handle, BitWriter out) {
        Outcome outcome = records.write(session, handle, frame, out, limitBits);
        if (outcome == Outcome.WRITTEN) {
            session.view.baseline.addToPacket(handle);
            predictedLeft -= predictedLeft > 0 && session.view.isPredicted(handle) ? 1 : 0;
        }
        if (outcome != Outcome.NO_ROOM) {
            agenda.advance(session.view, outcome == Outcome.WRITTEN || session.bulk.offer(handle, frame, bitsByType));
        }
        return outcome != Outcome.NO_ROOM;
    }

    private boolean canAffordAnother(Session session, BitWriter out) {
        int left = session.budget.forState() + session.connection.begunFragmentBytes() - Link.MAX_DATAGRAM_BYTES;
        return left >= MIN_USEFUL_BYTES
                && session.connection.admitsBurst()
                && session.connection.writableBytes() - out.sizeInBytes() >= Link.MAX_DATAGRAM_BYTES;
    }

    private BitWriter open(Session session) {
        Connection connection = session.connection;
        BitWriter out = connection.begin(index == 0 && session.isWelcomed() ? session.budget.forFragments() : 0);
        long affordable = (long) session.budget.forState() + connection.begunFragmentBytes() - Connection.TRAILER_BYTES;
        limitBits =
                (int) Math.min(Connection.MAX_BITS, affordable * Byte.SIZE) - FLAG_BITS - (hasDigest() ? Long.SIZE : 0);
        out.writeBit(true);
        out.write(frame, Short.SIZE);
        out.writeUnsigned(index);
        if (index == 0) {
            out.writeSigned(tick - frame);
            session.intake.reportArrival(out);
        }
        session.outbox.writeUnreliable(out, limitBits, agenda.hasNext());
        records.begin();
        index++;
        return out;
    }

    private void close(Session session, BitWriter out, boolean complete) {
        records.end(session, out);
        out.writeBit(predictedLeft == 0);

        out.writeBit(complete);
        if (complete && hasDigest()) {
            out.write(session.view.baseline.digest(), Long.SIZE);
        }
        session.view.baseline.endPacket(finish(session, out), frame);
    }

    private void sendFragments(Session session) {
        Connection connection = session.connection;
        int due = connection.dueFragmentBytes();
        while (due > 0 && session.budget.forFragments() >= Link.MAX_DATAGRAM_BYTES && connection.admitsBurst()) {
            BitWriter out = connection.begin(true);
            out.writeBit(false);
            connection.finish();
            session.budget.spend(out.sizeInBytes(), out.sizeInBytes());
            due = connection.dueFragmentBytes();
        }
        session.budget.close(due > 0);
    }

    private static long finish(Session session, BitWriter out) {
        long sequence = session.connection.finish();
        session.budget.spend(out.sizeInBytes(), session.connection.begunFragmentBytes());
        return sequence;
    }

    private boolean hasDigest() {
        return frame % Records.DIGEST_FRAMES == 0;
    }
}
