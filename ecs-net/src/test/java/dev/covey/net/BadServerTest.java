package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.slot.SlotKey;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Score;
import dev.covey.net.delta.SetDigest;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.Control;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.ServerTransport;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A client under a server that a test scripts bit by bit. */
class BadServerTest {
    private static final List<String> STATES =
            List.of(World.typeOf(Health.class).name(), World.typeOf(Score.class).name());

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final ServerTransport transport = network.listen();
    private final ClientPlugin plugin =
            new ClientPlugin(network.connect()).reconnects(false).maxEntityIndex(1000);
    private final App client = new App().threads(1).addPlugins(plugin);
    private Connection connection;
    private long frame;

    @BeforeEach
    void welcome() {
        client.tick();
        network.tick();
        connection = Connection.accept(transport.accept(), Long.MAX_VALUE / 2, transport.nanoTime());
        connection
                .outgoing(Connection.MESSAGES)
                .send(new Welcome(0, 1, 16_666_666, 1f / 60, STATES, List.of()).encode());
        send(out -> {});
        assertThat(plugin.id()).hasValue(0);
    }

    @AfterEach
    void close() {
        client.close();
    }

    @Test
    void aHugeIndexIsRefusedAndNothingOfItsDatagramIsApplied() {
        send(out -> {
            whole(key(1), 0, out);
            whole(key(1 << 29), 0, out);
        });
        assertThat(plugin.closeReason().orElseThrow()).contains("value=536870912 limit=1000");
        assertThat(client.world().entityCount()).isZero();
    }

    @Test
    void aResourceCannotPoseAsAComponent() {
        send(out -> whole(key(1), 1, out));
        assertThat(plugin.closeReason().orElseThrow()).contains("mixes components and resources");
    }

    @Test
    void anUnknownTypeNumberIsRefused() {
        send(out -> whole(key(1), 7, out));
        assertThat(plugin.closeReason().orElseThrow()).contains("a component's number");
    }

    @Test
    void aChangeAgainstABaselineThatIsNotHeldIsCountedAndDropped() {
        send(out -> whole(key(1), 0, out));
        send(out -> {
            Records.writeTag(Records.RUN, out);
            out.writeBit(false);
            LongStream.of(0, 6, 0).forEach(out::writeSigned);
            Records.writeRunLength(1, out);
        });
        assertThat(plugin.stats().staleReferences()).isOne();
        assertThat(client.world().get(Entity.fromBits(key(1)), Health.class)).isEqualTo(new Health(0));
    }

    @Test
    void aMirrorWhoseDigestDiffersReportsItsKeys() {
        send(out -> whole(key(1), 0, out));
        connection.incoming(Connection.MESSAGES).poll(Hello.MAX_BYTES);
        while (frame <= Records.DIGEST_FRAMES) {
            send(out -> {});
        }
        send(out -> {});
        ByteReader report =
                new ByteReader(connection.incoming(Connection.MESSAGES).poll(Hello.MAX_BYTES));
        assertThat(report.readUnsigned()).isEqualTo(Control.KEYS);
        assertThat(KeyReport.decode(report).keys()).containsExactly(key(1));
        assertThat(plugin.stats().divergences()).isOne();
    }

    @Test
    void aLargeRecordThatOvertakesAFrameIsNoDivergence() {
        BitWriter large = new BitWriter(16);
        large.writeUnsigned(Records.DIGEST_FRAMES + 1);
        large.writeUnsigned(0);
        entity(key(1), 0, large);
        connection.outgoing(Connection.BULK).send(large.toByteArray());
        while (frame < Records.DIGEST_FRAMES) {
            send(out -> {});
        }
        assertThat(client.world().entityCount()).isOne();
        assertThat(plugin.stats().divergences()).isZero();
    }

    private static long key(int index) {
        return new SlotKey(index, 0).encode();
    }

    private static void whole(long key, int type, BitWriter out) {
        Records.writeTag(Records.WHOLE, out);
        out.writeSigned(0);
        entity(key, type, out);
    }

    private static void entity(long key, int type, BitWriter out) {
        Records.writeKey(key, out);
        out.write(0, 2);
        out.writeUnsigned(0);
        out.writeUnsigned(type);
        out.writeGolomb(0, 4);
    }

    // Each frame claims to be complete, with the digest of no keys.
    private void send(Consumer<BitWriter> records) {
        connection.receive(transport.nanoTime(), 100, payload -> true);
        BitWriter out = connection.begin(true);
        out.writeBit(true);
        out.write(++frame, Short.SIZE);
        out.writeUnsigned(0);
        out.writeSigned(0);
        out.write(0, 2);
        records.accept(out);
        Records.writeTag(Records.END, out);
        out.write(0b11, 2);
        out.write(new SetDigest().value(), Long.SIZE);
        connection.finish();
        network.tick();
        client.tick();
    }
}
