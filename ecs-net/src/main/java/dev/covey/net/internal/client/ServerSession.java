package dev.covey.net.internal.client;

import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.internal.client.apply.Applier;
import dev.covey.net.internal.client.clock.InputClock;
import dev.covey.net.internal.client.clock.InterpolationClock;
import dev.covey.net.internal.client.decode.RevisionReader;
import dev.covey.net.internal.client.predict.InputLog;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.Redirects;
import dev.covey.net.internal.protocol.SystemUses;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.transfer.Redirect;
import java.util.function.Consumer;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** One connection to a server, from the hello on. */
final class ServerSession implements Connection.Receiver {
    private static final int MAX_DATAGRAMS_PER_BEAT = 2048;
    private static final long MAX_DRAINING_NANOS = 10_000_000_000L;

    final Connection connection;
    final InputClock clock = new InputClock();
    final InterpolationClock interpolationClock = new InterpolationClock();

    private final Schema schema;
    private final ClientSettings settings;
    private final InputLog inputs;
    private final Applier applier;
    private final MessageSession messages;
    private @Nullable Welcome welcome;
    private @Nullable RevisionReader reader;
    private @Nullable Redirect redirect;
    private boolean redirectIsNext;
    private long redirectNanos;
    private final LongArrayList changedKeys = new LongArrayList();
    private final Consumer<String> refuse;

    ServerSession(
            ServerChoice server,
            long nowNanos,
            Schema schema,
            SystemUses systems,
            ClientSettings settings,
            InputLog inputs,
            Applier applier,
            MessageSession messages) {
        this.messages = messages;
        this.schema = schema;
        this.settings = settings;
        this.inputs = inputs;
        this.applier = applier;
        GameDescription build = systems.addTo(schema.describe());
        byte[] hello = new Hello(
                        settings.gameVersion(), settings.token().get(), messages.resumption(), server.ticket(), build)
                .encode();
        connection = Connection.initiate(server.open(), settings.timeoutNanos(), nowNanos);
        connection.outgoing(Connection.BULK).send(hello);
        refuse = connection::refuse;
    }

    /** Returns the server's welcome, or null before it has come. */
    @Nullable
    Welcome welcome() {
        return welcome;
    }

    @Nullable
    RevisionReader reader() {
        return reader;
    }

    /** Returns where the server has sent the client on to, or null. */
    @Nullable
    Redirect redirect() {
        return redirect;
    }

    void forgetRedirect() {
        redirect = null;
    }

    /** Returns whether the connection has dropped while the server may hold messages to give back, so that the client should resume there. */
    boolean wasCutShort() {
        return reader != null && settings.reconnects() && connection.isInterrupted() && !messages.isFenceAnswered();
    }

    /** Returns whether a client that is sent on has waited long enough for its last messages to be delivered or given back. */
    boolean isDoneDraining(long nowNanos) {
        return reader == null
                || messages.isFenceAnswered()
                || connection.closeReason() != null
                || nowNanos - redirectNanos > MAX_DRAINING_NANOS;
    }

    void receive(long nowNanos) {
        redirectNanos = redirect == null ? nowNanos : redirectNanos;
        clock.advance();
        connection.receive(nowNanos, MAX_DATAGRAMS_PER_BEAT, this);
    }

    /** Brings the world up to date with what has been received. */
    void applyToWorld(RevisionReader from) {
        applier.apply(from.mirror, changedKeys, from.progress, refuse);
    }

    @Override
    public boolean apply(BitReader payload) {
        if (reader == null) {
            byte[] first = pollBulk(Hello.MAX_BYTES);
            if (first == null) {
                return !payload.readBit();
            }
            welcome = Welcome.decode(first);
            reader = new RevisionReader(
                    connection, schema, welcome, clock, settings.maxEntityIndex(), changedKeys::addLong);
            messages.attach(connection, welcome, reader);
        }
        for (byte[] bytes = pollBulk(Records.MAX_BULK_BYTES); bytes != null; bytes = pollBulk(Records.MAX_BULK_BYTES)) {
            reader.readBulk(bytes);
        }
        return !payload.readBit() || reader.apply(payload);
    }

    @Override
    public void acknowledged(long sequence) {
        inputs.acknowledged(sequence);
    }

    // Returns the second lane's next message that is no part of a redirect.
    private byte @Nullable [] pollBulk(int maxBytes) {
        byte[] message;
        while ((message = connection.incoming(Connection.BULK).poll(maxBytes)) != null) {
            if (redirectIsNext) {
                redirect = Redirects.decode(message);
            } else if (message.length > 0) {
                return message;
            }
            redirectIsNext = !redirectIsNext;
        }
        return null;
    }
}
