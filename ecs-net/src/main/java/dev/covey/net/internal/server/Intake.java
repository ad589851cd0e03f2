package dev.covey.net.internal.server;

import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.delta.Divergence;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.connection.IncomingLane;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.schema.Control;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.EventType.Route;
import dev.covey.net.internal.schema.PeerValues;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.LongArrayList;

/** Reads what one client sends, within its quotas. Nothing gets past it that the client had no right to send. */
final class Intake implements Connection.Receiver {
    static final int MAX_DATAGRAMS_PER_TICK = 32;
    static final int MAX_MESSAGES_PER_TICK = 64;
    static final int MAX_MESSAGE_BYTES_PER_TICK = EventType.MAX_BYTES_TO_SERVER;

    private static final System.Logger LOG = System.getLogger("dev.covey.net");
    private static final int MAX_LOGGED_KEYS = 16;

    final InputQueue inputs = new InputQueue();

    /** The messages that wait for the next tick. */
    final List<Object> messages = new ArrayList<>();

    private final Session session;
    private final Schema schema;
    private final InputReader inputReader;
    private final LongArrayList acknowledged = new LongArrayList();
    private long nextFrame;
    private long nextTick;
    private boolean hasArrival;
    private long arrival;
    private long droppedMessages;
    private long divergences;

    Intake(Session session, Schema schema) {
        this.session = session;
        this.schema = schema;
        inputReader = new InputReader(session.id, schema);
    }

    void receive(long nowNanos, long frame, long tick) {
        nextFrame = frame;
        nextTick = tick;
        session.connection.receive(nowNanos, MAX_DATAGRAMS_PER_TICK, this);
        session.roundTripNanos = session.connection.roundTripNanos();
        try {
            readReliable();
        } catch (FormatException e) {
            session.connection.close("A message was refused: " + e.getMessage());
        }
    }

    @Override
    public boolean apply(BitReader in) {
        while (in.readBit()) {
            byte[] bytes = in.readBytes();
            BitReader.below(bytes.length, EventType.MAX_UNRELIABLE_BYTES + 1, "an unreliable message's size");
            if (messages.size() < MAX_MESSAGES_PER_TICK) {
                ByteReader message = new ByteReader(bytes);
                messages.add(readMessage(message.readUnsigned(), false, message));
            } else {
                droppedMessages++;
            }
        }
        if (in.readBit()) {
            long lag = nextFrame - in.read(Short.SIZE);
            arrival = !hasArrival || (short) (lag - arrival) > 0 ? lag : arrival;
            hasArrival = true;
            inputReader.read(in, inputs, nextTick);
        }
        return true;
    }

    @Override
    public void acknowledged(long sequence) {
        acknowledged.addLong(sequence);
    }

    /** Updates the baseline. That waits until the frame is written, so that its memory is fetched once in a tick. */
    void passOnAcknowledgements() {
        for (int i = 0; i < acknowledged.size(); i++) {
            session.view.baseline.acknowledgePacket(acknowledged.getLong(i));
        }
        acknowledged.clear();
    }

    /** Tells the client how the frames in which its datagrams arrive compare with its own count, for its clock. */
    void reportArrival(BitWriter out) {
        out.writeBit(hasArrival);
        if (hasArrival) {
            out.write(arrival, Short.SIZE);
            hasArrival = false;
        }
    }

    long droppedMessages() {
        return droppedMessages;
    }

    long divergences() {
        return divergences;
    }

    private void readReliable() {
        IncomingLane lane = session.connection.incoming(Connection.MESSAGES);
        int quota = MAX_MESSAGE_BYTES_PER_TICK;
        while (quota > 0 && messages.size() < MAX_MESSAGES_PER_TICK && session.connection.closeReason() == null) {
            byte[] bytes = lane.poll(EventType.MAX_BYTES_TO_SERVER);
            if (bytes == null) {
                return;
            }
            ByteReader in = new ByteReader(bytes);
            long kind = in.readUnsigned();
            if (kind == Control.KEYS) {
                heal(KeyReport.decode(in));
                return;
            }
            messages.add(readMessage(kind, true, in));
            quota -= bytes.length;
        }
    }

    private void heal(KeyReport report) {
        Divergence divergence = session.view.reconcile(report);
        // Each doubling is logged, so that a client cannot flood the log.
        if (!divergence.isEmpty() && Long.bitCount(++divergences) == 1) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The mirror of client " + session.id + " differed and is being healed: extra="
                            + names(divergence.extra().toArray()) + " missing="
                            + names(divergence.missing().toArray()) + ".");
        }
    }

    private Object readMessage(long kind, boolean reliable, ByteReader in) {
        EventType type = schema.eventFromClient(kind, Route.TO_SERVER, reliable);
        Object message = PeerValues.read(type.record(), in);
        if (type.clientField() < 0) {
            return message;
        }
        Object[] fields = type.record().deconstruct(message);
        fields[type.clientField()] = session.id;
        try {
            return type.record().construct(fields);
        } catch (RuntimeException e) {
            throw PeerValues.refused(type.record(), e);
        }
    }

    private static String names(long[] keys) {
        return Arrays.stream(keys)
                        .limit(MAX_LOGGED_KEYS)
                        .mapToObj(Entity::fromBits)
                        .toList()
                + (keys.length > MAX_LOGGED_KEYS ? " and more" : "");
    }
}
