package dev.covey.net.internal.client;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.transport.ClientTransport;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** One connection to a server, from the hello on. */
final class Conversation implements Connection.Receiver {
    private static final int MAX_DATAGRAMS_PER_BEAT = 2048;

    final Connection connection;
    final InputClock clock = new InputClock();
    final Playout playout = new Playout();

    private final Schema schema;
    private final ClientSettings settings;
    private final InputLog inputs;
    private final Applier applier;
    private @Nullable Welcome welcome;
    private @Nullable Inflow inflow;
    private final LongArrayList changedKeys = new LongArrayList();

    Conversation(ClientTransport transport, Schema schema, ClientSettings settings, InputLog inputs, Applier applier) {
        this.schema = schema;
        this.settings = settings;
        this.inputs = inputs;
        this.applier = applier;
        byte[] hello = new Hello(settings.gameVersion(), settings.token().get(), schema.describe()).encode();
        connection = Connection.initiate(transport.open(), settings.timeoutNanos(), transport.nanoTime());
        connection.outgoing(Connection.MESSAGES).send(hello);
    }

    /** Returns the server's welcome, or null before it has come. */
    @Nullable
    Welcome welcome() {
        return welcome;
    }

    @Nullable
    Inflow inflow() {
        return inflow;
    }

    void receive(long nowNanos) {
        clock.advance();
        connection.receive(nowNanos, MAX_DATAGRAMS_PER_BEAT, this);
    }

    /** Brings the world up to date with what has been received. */
    void applyToWorld(Inflow from) {
        changedKeys.forEachOrderedLong(applier::noteChange);
        changedKeys.clear();
        applier.apply(from.mirror, from.progress);
    }

    @Override
    public boolean apply(BitReader payload) {
        if (inflow == null) {
            byte[] first = connection.incoming(Connection.MESSAGES).poll(Hello.MAX_BYTES);
            if (first == null) {
                return !payload.readBit();
            }
            welcome = Welcome.decode(first);
            inflow = new Inflow(connection, schema, welcome, clock, settings.maxEntityIndex(), changedKeys::addLong);
        }
        inflow.readBulk();
        return !payload.readBit() || inflow.apply(payload);
    }

    @Override
    public void acknowledged(long sequence) {
        inputs.acknowledged(sequence);
    }
}
