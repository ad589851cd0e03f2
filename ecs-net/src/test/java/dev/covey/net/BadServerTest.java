package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.slot.SlotKey;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Score;
import dev.covey.net.delta.SetDigest;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.ByteEdit;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.protocol.Resumption;
import dev.covey.net.internal.protocol.TypeList;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.MessageNumbers;
import dev.covey.net.internal.schema.TypeShape;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.ServerTransport;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A client under a server that a test scripts bit by bit. */
class BadServerTest {
    private static final int LABEL = 2;
    private static final int WIDE = 3;
    private static final int UNDESCRIBED = 5;

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final ServerTransport transport = network.listen();
    private final ClientPlugin plugin =
            new ClientPlugin(network.connect()).reconnects(false).maxEntityIndex(1000);
    private final App client = new App().threads(1).addPlugins(plugin);
    private Connection connection;
    private long revision;

    @BeforeEach
    void welcome() {
        client.tick();
        network.tick();
        connection = Connection.accept(transport.accept(), Long.MAX_VALUE / 2, transport.nanoTime());
        connection
                .outgoing(Connection.BULK)
                .send(new Welcome(0, Resumption.NONE, 0, 1, 16_666_666, 1f / 60, types()).encode());
        connection.receive(transport.nanoTime(), 100, payload -> true);
        while (connection.hasDueFragments()) {
            connection.begin(true).writeBit(false);
            connection.finish();
        }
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
        send(out -> whole(key(1), 7000, out));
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
        connection.incoming(Connection.BULK).poll(Hello.MAX_BYTES);
        while (revision <= Records.DIGEST_REVISIONS) {
            send(out -> {});
        }
        send(out -> {});
        ByteReader report = new ByteReader(connection.incoming(Connection.BULK).poll(Hello.MAX_BYTES));
        assertThat(report.readUnsigned()).isEqualTo(MessageNumbers.KEYS);
        assertThat(KeyReport.decode(report).keys()).containsExactly(key(1));
        assertThat(plugin.stats().divergences()).isOne();
    }

    @Test
    void aLargeRecordThatOvertakesARevisionIsNoDivergence() {
        BitWriter large = new BitWriter(16);
        large.writeUnsigned(Records.DIGEST_REVISIONS + 1);
        large.writeUnsigned(0);
        entity(key(1), 0, large);
        connection.outgoing(Connection.BULK).send(large.toByteArray());
        while (revision < Records.DIGEST_REVISIONS) {
            send(out -> {});
        }
        assertThat(client.world().entityCount()).isOne();
        assertThat(plugin.stats().divergences()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Request", "Ping", "Keys"})
    void aServerThatLacksATypeWhichTheClientSendsLosesTheConnection(String type) {
        switch (type) {
            case "Request" -> client.send(new Things.Request(0, 0, Entity.NONE, 0, ""));
            case "Ping" -> client.send(new Things.Ping(0, 0));
            default -> client.input(new Runner.Keys(1, 0, false));
        }
        for (int i = 0; i < 10; i++) {
            send(out -> {});
        }
        assertThat(plugin.closeReason().orElseThrow()).contains("which the server lacks");
    }

    @Test
    void aTypeThatIsNeitherKnownNorDescribedIsRefused() {
        send(out -> whole(key(1), UNDESCRIBED, out));
        assertThat(plugin.closeReason().orElseThrow()).contains("sent next.Undescribed without describing it");
    }

    @Test
    void anEntityCannotHaveTooManyFieldsToSkip() {
        send(out -> {
            Records.writeTag(Records.WHOLE, out);
            out.writeSigned(0);
            Records.writeKey(key(1), out);
            out.write(0, 2);
            LongStream.of(1, WIDE, 0).forEach(out::writeUnsigned);
        });
        assertThat(plugin.closeReason().orElseThrow()).contains("unknown fields", "value=6000 limit=4096");
    }

    @Test
    void aFewBytesOfEditsCannotMakeAClientCopyALargeValueOverAndOver() {
        ByteWriter text = new ByteWriter();
        text.writeString("x".repeat(1 << 20));
        byte[] bytes = text.toByteArray();
        BitWriter large = new BitWriter(bytes.length);
        LongStream.of(1, 0).forEach(large::writeUnsigned);
        label(0, large, out -> out.writeBytes(bytes));
        connection.outgoing(Connection.BULK).send(large.toByteArray());
        for (int i = 0; i < 2000 && client.world().entityCount() == 0; i++) {
            send(out -> {});
        }
        IntConsumer edits = count -> send(record -> {
            for (int i = 0; i < count; i++) {
                Records.writeTag(Records.WHOLE, record);
                record.writeSigned(i == 0 ? 0 : -1);
                label(revision - 1, record, out -> {
                    out.writeBit(true);
                    out.writeUnsigned(0);
                    ByteEdit.between(bytes, bytes).write(bytes, out);
                });
            }
        });
        edits.accept(15);
        assertThat(plugin.closeReason()).isEmpty();
        edits.accept(16);
        assertThat(plugin.closeReason().orElseThrow()).contains("the size of an edited value");
    }

    // It has all of the client's components, so that none of its own can be one of those renamed.
    private TypeList types() {
        Set<String> states = new LinkedHashSet<>();
        Stream.of(Health.class, Score.class, Things.Label.class)
                .forEach(type -> states.add(World.typeOf(type).name()));
        states.addAll(List.of("next.Wide", "next.Wider", "next.Undescribed"));
        client.pluginAccess()
                .knownTypes()
                .forEach(type -> states.add(type.type().name()));
        List<TypeShape.Word> words = Collections.nCopies(3000, new TypeShape.Word(1, false));
        return new TypeList(
                List.copyOf(states),
                List.of(),
                Stream.of(WIDE, WIDE + 1)
                        .map(id -> new TypeShape(id, false, false, false, words, words))
                        .toList());
    }

    private static void label(long objectAge, BitWriter out, Consumer<BitWriter> text) {
        Records.writeKey(key(1), out);
        out.write(0, 2);
        LongStream.of(0, LABEL, objectAge).forEach(out::writeUnsigned);
        out.writeBit(true);
        text.accept(out);
        out.writeGolomb(0, 4);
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

    // Each revision claims to be complete, with the digest of no keys.
    private void send(Consumer<BitWriter> records) {
        connection.receive(transport.nanoTime(), 100, payload -> true);
        BitWriter out = connection.begin(true);
        out.writeBit(true);
        out.write(++revision, Short.SIZE);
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
