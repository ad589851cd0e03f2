package dev.covey.net.internal.client;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.IncomingLane;
import dev.covey.net.internal.connection.OutgoingLane;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads what the server sends after its welcome. A datagram is read to its end before any of it is applied. */
final class Inflow {
    private static final System.Logger LOG = System.getLogger("dev.covey.net");

    final Mirror mirror;
    final Progress progress;
    final Dictionary dictionary;

    private final Connection connection;
    private final InputClock clock;
    private final int maxEntityIndex;
    private final List<Object> unreliable = new ArrayList<>();
    private long reportTicket;
    private long unreadable;
    private long newestBulkFrame;

    Inflow(
            Connection connection,
            Schema schema,
            Welcome welcome,
            InputClock clock,
            int maxEntityIndex,
            LongConsumer onChange) {
        this.connection = connection;
        this.clock = clock;
        this.maxEntityIndex = maxEntityIndex;
        mirror = new Mirror(onChange);
        progress = new Progress(welcome.frame());
        dictionary = new Dictionary(schema, welcome, connection::refuse);
    }

    /** Returns how many datagrams named a baseline that was gone: a handle's former key, as a rule. */
    long unreadable() {
        return unreadable;
    }

    boolean apply(BitReader in) {
        long frame = in.readNear(progress.newestFrame());
        int index = in.readBelow(Progress.MAX_DATAGRAMS_PER_FRAME, "a datagram's place in its frame");
        long tick = index == 0 ? Records.requireTime(frame + in.readSigned()) : 0;
        boolean hasLag = index == 0 && in.readBit();
        long lag = hasLag ? in.readNear(frame - clock.beat()) : 0;
        List<Object> messages = new ArrayList<>();
        while (in.readBit()) {
            messages.add(dictionary.readMessage(in.readBytes()));
        }
        RecordReader records = reader(in, frame);
        if (!records.readAll()) {
            unreadable++;
            return false;
        }
        Progress.Trailer trailer = Progress.Trailer.read(in, frame);
        if (!mirror.keys.admit(frame)) {
            return false;
        }
        records.apply();
        unreliable.addAll(messages);
        if (index == 0) {
            progress.noteTick(frame, tick);
        }
        if (hasLag) {
            clock.noteLag(lag);
        }
        // A large record can overtake a frame, and the mirror is then no longer that frame's.
        if (progress.note(frame, index, trailer) && frame % Records.DIGEST_FRAMES == 0 && newestBulkFrame <= frame) {
            verify(frame);
        }
        return true;
    }

    /** Applies the large records that have arrived. Their sender takes them as held once their last fragment is. */
    void readBulk() {
        IncomingLane lane = connection.incoming(Connection.BULK);
        for (byte[] bytes = lane.poll(Records.MAX_BULK_BYTES);
                bytes != null;
                bytes = lane.poll(Records.MAX_BULK_BYTES)) {
            BitReader in = BitReader.of(bytes);
            long frame = Records.requireTime(in.readUnsigned());
            newestBulkFrame = Math.max(newestBulkFrame, frame);
            RecordReader record = reader(in, frame);
            if (!record.readBulk()) {
                throw new FormatException("a large record leaves out a value that was never sent");
            }
            record.apply();
        }
    }

    /** Returns the next reliable message, or null. */
    @Nullable
    Object pollReliable() {
        byte[] bytes = connection.incoming(Connection.MESSAGES).poll(EventType.MAX_BYTES_TO_CLIENTS);
        return bytes == null ? null : dictionary.readMessage(bytes);
    }

    void drainUnreliable(Consumer<Object> action) {
        unreliable.forEach(action);
        unreliable.clear();
    }

    private RecordReader reader(BitReader in, long frame) {
        return new RecordReader(in, mirror, dictionary, maxEntityIndex, frame, progress.completeFrame());
    }

    private void verify(long frame) {
        OutgoingLane lane = connection.outgoing(Connection.MESSAGES);
        if (lane.isDelivered(reportTicket) && !mirror.keys.verify(progress.digest())) {
            LOG.log(
                    System.Logger.Level.DEBUG,
                    "The mirror differs from the server's view in frame {0}, and asks to be healed.",
                    frame);
            for (KeyReport report : KeyReport.of(frame, mirror.keys.keys())) {
                reportTicket = lane.send(report.encode());
            }
        }
    }
}
