package dev.covey.bench.arena;

import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.reflect.DataType;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.examples.arena.Controls;
import dev.covey.examples.arena.online.Pass;
import dev.covey.net.ViewDelay;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.InputBatch;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.MessageNumbers;
import dev.covey.net.internal.wire.BitReader;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.ClientTransport;
import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bot with no world, which walks at random and never stops shooting. It acknowledges the state unread, so it costs the server
 * what a client does, and hundreds can share the server's machine.
 */
final class Drone implements AutoCloseable {
    private static final long TIMEOUT_NANOS = 10_000_000_000L;
    private static final int LEAD_TICKS = 5;
    private static final int TICKS_PER_DATAGRAM = 4;
    private static final int MAX_DATAGRAMS_IN = 256;
    private static final ViewDelay VIEW_DELAY = new ViewDelay(8);

    private final ClientTransport transport;
    private final Connection connection;
    private final Rng whims;
    private @Nullable Welcome welcome;
    private List<byte[]> inputs = List.of();
    private long revision;
    private long serverTick;
    private long beat;

    Drone(ClientTransport transport, long seed) {
        this.transport = transport;
        whims = new WyRand(seed);
        connection = Connection.initiate(transport.open(), TIMEOUT_NANOS, transport.nanoTime());
        connection
                .outgoing(Connection.BULK)
                .send(new Hello(Pass.VERSION, "", Resumption.NONE, new GameDescription()).encode());
    }

    boolean isAdmitted() {
        return welcome != null;
    }

    boolean hasEnded() {
        return connection.closeReason() != null;
    }

    void tick() {
        connection.receive(transport.nanoTime(), MAX_DATAGRAMS_IN, this::skim);
        Welcome greeting = welcome;
        if (greeting != null && (inputs.isEmpty() || whims.chance(0.125))) {
            Controls controls = Controls.of(
                    whims.intBetween(-1, 1),
                    whims.intBetween(-1, 1),
                    whims.nextSignedFloat(),
                    whims.nextSignedFloat(),
                    true,
                    false);
            inputs = List.of(encode(controls, greeting), encode(VIEW_DELAY, greeting));
        }
        if (connection.isWritable()) {
            BitWriter out = connection.begin(true);
            out.writeBit(false);
            out.writeBit(serverTick > 0);
            if (serverTick > 0) {
                writeInputs(out);
            }
            connection.finish();
        }
        transport.flush();
    }

    @Override
    public void close() {
        connection.abort("The drone has left.");
        transport.flush();
        transport.close();
    }

    /** Reads no more of a datagram than the server's tick. */
    private boolean skim(BitReader in) {
        byte[] message = connection.incoming(Connection.BULK).poll(Hello.MAX_BYTES);
        if (welcome == null && message != null) {
            welcome = Welcome.decode(message);
            revision = welcome.revision();
        }
        if (welcome != null && in.readBit()) {
            revision = in.readNear(revision);
            if (in.readUnsigned() == 0) {
                serverTick = Math.max(serverTick, revision + in.readSigned());
            }
        }
        return true;
    }

    private void writeInputs(BitWriter out) {
        out.write(++beat & 0xffff, Short.SIZE);
        out.writeUnsigned(inputs.size());
        out.writeUnsigned(TICKS_PER_DATAGRAM);
        out.writeGolomb(serverTick + LEAD_TICKS, InputBatch.TICK_ORDER);
        inputs.forEach(out::writeBytes);
        out.write(0, (TICKS_PER_DATAGRAM - 1) * inputs.size()); // The other ticks' are the same.
    }

    private static byte[] encode(Object input, Welcome welcome) {
        DataType<?> type = World.typeOf(input.getClass());
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(MessageNumbers.FIRST_EVENT + welcome.types().events().indexOf(type.name()));
        type.valueType().write(input, out);
        return out.toByteArray();
    }
}
