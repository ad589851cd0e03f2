package dev.covey.net.internal.server.receive;

import dev.covey.ecs.Entity;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.platform.Log;
import dev.covey.net.delta.Divergence;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.protocol.PredictionRequest;
import dev.covey.net.internal.schema.EventType;
import dev.covey.net.internal.schema.MessageNumbers;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.encode.Downlink;
import dev.covey.net.internal.server.interest.ClientView;
import dev.covey.net.internal.server.interest.SharedValues;
import dev.covey.net.internal.wire.BitReader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads what one client sends, within its quotas. Nothing gets past it that the client had no right to send. */
public final class UplinkReader implements Connection.Receiver {
    public static final int MAX_DATAGRAMS_PER_TICK = 32;

    private static final Log LOG = Log.named("dev.covey.net");
    private static final int MAX_LOGGED_KEYS = 16;

    public final InputQueue inputs = new InputQueue();

    private final int client;
    private final Connection connection;
    private final ClientView view;
    private final Downlink downlink;
    private final MessageIntake messages;
    private final InputReader inputReader;

    private @Nullable SharedValues sharedValues;
    private long nextRevision;
    private long nextTick;

    private long divergences;

    public UplinkReader(
            int client,
            Connection connection,
            ClientView view,
            Downlink downlink,
            MessageIntake messages,
            Schema schema) {
        this.client = client;
        this.connection = connection;
        this.view = view;
        this.downlink = downlink;
        this.messages = messages;
        inputReader = new InputReader(client, schema);
    }

    /** Returns what a client is told of a message that made no sense. */
    public static String reasonFor(FormatException fault) {
        return "A message was refused: " + fault.getMessage();
    }

    public void receive(long nowNanos, long revision, long tick) {
        nextRevision = revision;
        nextTick = tick;
        connection.receive(nowNanos, MAX_DATAGRAMS_PER_TICK, this);
        downlink.noteRoundTrip();
        try {
            if (connection.closeReason() == null) {
                messages.readReliable();
                readConnectionMessage();
            }
        } catch (FormatException e) {
            connection.close(reasonFor(e));
        }
    }

    @Override
    public boolean apply(BitReader in) {
        while (in.readBit()) {
            messages.addUnreliable(in.readBytes());
        }
        if (in.readBit()) {
            downlink.noteArrival(nextRevision - in.read(Short.SIZE));
            inputReader.read(in, inputs, nextTick, messages.stamp());
        }
        return true;
    }

    @Override
    public void acknowledged(long sequence) {
        downlink.noteAcknowledgement(sequence);
    }

    public long droppedMessages() {
        return messages.dropped();
    }

    public long divergences() {
        return divergences;
    }

    /** Returns what the client is sent to check its predictions, or null until it predicts. */
    public @Nullable SharedValues sharedValues() {
        return sharedValues;
    }

    private void readConnectionMessage() {
        byte[] bytes = connection.incoming(Connection.BULK).poll(EventType.MAX_BYTES_TO_SERVER);
        if (bytes != null) {
            ByteReader in = new ByteReader(bytes);
            long number = in.readUnsigned();
            if (number == MessageNumbers.KEYS) {
                heal(KeyReport.decode(in));
            } else if (number == MessageNumbers.PREDICTION_REQUEST && sharedValues == null) {
                sharedValues = new SharedValues(PredictionRequest.decode(in));
            } else {
                throw new FormatException("only reports of keys and one request to predict may follow the hello");
            }
        }
    }

    private void heal(KeyReport report) {
        Divergence divergence = view.reconcile(report);
        // Each doubling is logged, so that a client cannot flood the log.
        if (!divergence.isEmpty() && Long.bitCount(++divergences) == 1) {
            LOG.warning("The mirror of client " + client + " differed and is being healed: extra="
                    + names(divergence.extra().toArray()) + " missing="
                    + names(divergence.missing().toArray()) + ".");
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
