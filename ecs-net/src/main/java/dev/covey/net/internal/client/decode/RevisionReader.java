package dev.covey.net.internal.client.decode;

import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Log;
import dev.covey.net.internal.client.clock.InputClock;
import dev.covey.net.internal.client.clock.RevisionProgress;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.IncomingLane;
import dev.covey.net.internal.connection.OutgoingLane;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads what the server sends after its welcome, into the {@link Mirror}.
 *
 * <p>A datagram is read to its end before any of it is applied. One that names a baseline which is gone is left
 * unacknowledged. So an acknowledgement always means that the mirror holds every record of that datagram, and the
 * server may build on them.
 *
 * <p>Now and then a complete revision carries a digest of the keys that the client should hold. If the mirror's
 * differs, it reports its keys, and the server sends the difference.
 */
public final class RevisionReader {
    private static final Log LOG = Log.named("dev.covey.net");
    // A confirmed revision is seldom more than 30 behind the newest.
    private static final int MAX_REPORTS = 64;

    public final Mirror mirror;
    public final RevisionProgress progress;
    public final ServerTypes serverTypes;

    private final Connection connection;
    private final InputClock clock;
    private final RecordReader records;
    private final TreeMap<Long, PredictionReport> reports = new TreeMap<>();
    private final List<Object> messages = new ArrayList<>();
    private final List<Object> unreliable = new ArrayList<>();
    private long reportTicket;
    private long unreadable;
    private long newestBulkRevision;

    public RevisionReader(
            Connection connection,
            Schema schema,
            Welcome welcome,
            InputClock clock,
            int maxEntityIndex,
            LongConsumer onChange) {
        this.connection = connection;
        this.clock = clock;

        progress = new RevisionProgress(welcome.revision());
        serverTypes = new ServerTypes(schema, welcome.types(), connection::refuse);
        mirror = new Mirror(key -> {
            if (!serverTypes.isSkippedResource(key)) {
                onChange.accept(key);
            }
        });
        records = new RecordReader(mirror, serverTypes, maxEntityIndex);
    }

    /** Returns how many datagrams named a baseline that was gone: a handle's former key, as a rule. */
    public long unreadable() {
        return unreadable;
    }

    public boolean apply(BitReader in) {
        long revision = in.readNear(progress.newestRevision());
        int index = in.readBelow(RevisionProgress.MAX_DATAGRAMS_PER_REVISION, "a datagram's place in its revision");
        long tick = index == 0 ? Records.requireTime(revision + in.readSigned()) : 0;
        boolean hasLag = index == 0 && in.readBit();
        long lag = hasLag ? in.readNear(revision - clock.beat()) : 0;
        messages.clear();
        byte[] report = null;
        while (in.readBit()) {
            byte[] bytes = in.readBytes();
            report = PredictionReport.isOne(bytes) ? bytes : report;
            Object message = bytes == report ? null : serverTypes.readMessage(bytes);
            if (message != null) {
                messages.add(message);
            }
        }
        records.begin(in, revision, progress.completeRevision());
        if (!records.readAll()) {
            unreadable++;
            return false;
        }
        RevisionProgress.Trailer trailer = RevisionProgress.Trailer.read(in, revision);
        if (!mirror.keys.admit(revision)) {
            return false;
        }
        records.apply();
        if (!messages.isEmpty()) {
            unreliable.addAll(messages);
        }
        if (report != null) {
            reports.put(revision, PredictionReport.decode(report));
            if (reports.size() > MAX_REPORTS) {
                reports.pollFirstEntry();
            }
        }
        if (index == 0) {
            progress.noteTick(revision, tick);
        }
        if (hasLag) {
            clock.noteLag(lag);
        }
        // A large record can overtake a revision, and the mirror is then no longer that revision's.
        if (progress.note(revision, index, trailer)
                && revision % Records.DIGEST_REVISIONS == 0
                && newestBulkRevision <= revision) {
            verify(revision);
        }
        return true;
    }

    /** Returns the report that holds in a confirmed revision, or null before the first. */
    public @Nullable PredictionReport reportAt(long revision) {
        Map.Entry<Long, PredictionReport> latest = reports.floorEntry(revision);
        return latest == null ? null : latest.getValue();
    }

    /** Applies a large record as soon as it has arrived. Its sender takes it as held once its last fragment is acknowledged. */
    public void readBulk(byte[] bytes) {
        BitReader in = BitReader.of(bytes);
        long revision = Records.requireTime(in.readUnsigned());
        newestBulkRevision = Math.max(newestBulkRevision, revision);
        records.begin(in, revision, progress.completeRevision());
        if (!records.readBulk()) {
            throw new FormatException("a large record leaves out a value that was never sent");
        }
        records.apply();
    }

    /** Returns the next reliable message or {@link ServerTypes.Returned}, or null. */
    public @Nullable Object pollReliable() {
        IncomingLane lane = connection.incoming(Connection.MESSAGES);
        Object message = null;
        byte[] bytes;
        while (message == null && (bytes = lane.poll(EventType.MAX_BYTES_TO_CLIENTS)) != null) {
            message = serverTypes.readReliable(bytes);
        }
        return message;
    }

    public void drainUnreliable(Consumer<Object> action) {
        unreliable.forEach(action);
        unreliable.clear();
    }

    private void verify(long revision) {
        OutgoingLane lane = connection.outgoing(Connection.BULK);
        if (lane.isDelivered(reportTicket) && !mirror.keys.verify(progress.digest())) {
            LOG.debug(() ->
                    "The mirror differs from the server's view in revision " + revision + ", and asks to be healed.");
            for (KeyReport report : KeyReport.of(revision, mirror.keys.keys())) {
                reportTicket = lane.send(report.encode());
            }
        }
    }
}
