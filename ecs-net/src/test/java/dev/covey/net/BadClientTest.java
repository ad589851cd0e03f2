package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Input;
import dev.covey.ecs.Latched;
import dev.covey.ecs.Message;
import dev.covey.ecs.World;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.Rig.Player;
import dev.covey.net.Runner.Keys;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.Mood;
import dev.covey.net.Things.News;
import dev.covey.net.Things.Request;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.protocol.InputBatch;
import dev.covey.net.internal.protocol.KeyReport;
import dev.covey.net.internal.protocol.Welcome;
import dev.covey.net.internal.schema.MessageNumbers;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.transport.Link;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever one client does, the server goes on and another client's mirror stays exact. */
class BadClientTest {
    private final Rig rig = new Rig(plugin -> plugin.timeout(Duration.ofSeconds(2)));
    private final Entity entity = rig.world.spawn(new Health(0));
    private final Player honest = rig.join();
    private final Supplier<List<Request>> requests = Rig.heard(rig.server, Request.class);
    private final Impostor impostor = new Impostor(rig);
    private final Welcome welcome = impostor.awaitWelcome();

    @AfterEach
    void theHonestClientIsUnaffected() {
        try (rig) {
            rig.world.insert(entity, new Health(42));
            rig.tick();
            assertThat(honest.id()).isZero();
            assertThat(honest.holds(entity, new Health(42))).isTrue();
        }
    }

    @Test
    void junkAndAFloodAreCountedAndDropped() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 200; i++) {
            byte[] junk = new byte[1 + random.nextInt(Link.MAX_DATAGRAM_BYTES)];
            random.nextBytes(junk);
            impostor.link.send(junk, junk.length);
        }
        rig.run(2);
        assertThat(remote().dropped()).as("a tick reads only its quota").isBetween(30L, 32L);
        rig.run(10);
        assertThat(remote().dropped()).isEqualTo(200);
    }

    @Test
    void randomPayloadsBehindAGoodChecksumEndOnlyThatConnection() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 100 && impostor.connection.closeReason() == null; i++) {
            impostor.tick(out -> out.write(random.nextLong(), Long.SIZE));
        }
        assertThat(impostor.awaitEnd()).contains("made no sense");
    }

    @Test
    void aHugeLengthIsRefusedBeforeAllocating() {
        impostor.tick(out -> {
            out.writeBit(true);
            out.writeGolomb(Integer.MAX_VALUE, 4);
        });
        assertThat(impostor.awaitEnd()).contains("a length is out of range");
    }

    @Test
    void aCutMessageIsRefused() {
        byte[] whole = encode(new Request(0, 1, entity, 1, "text"));
        impostor.send(Arrays.copyOf(whole, whole.length - 2));
        assertThat(impostor.awaitEnd()).contains("A message was refused");
        assertThat(requests.get()).isEmpty();
    }

    @Test
    void anOversizedMessageIsRefused() {
        impostor.send(encode(new Request(0, 1, entity, 1, "x".repeat(70_000))));
        assertThat(impostor.awaitEnd()).contains("too large: limit=65536");
    }

    @Test
    void deeplyNestedDataIsRefused() {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(kindOf(Tree.class));
        IntStream.range(0, 20_000).forEach(level -> {
            out.writeUnsigned(0);
            out.writeUnsigned(1);
        });
        impostor.send(out.toByteArray());
        assertThat(impostor.awaitEnd()).contains("deep");
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY})
    void aNumberThatIsNotFiniteNeverReachesASystem(float force) {
        impostor.send(encode(new Request(0, 1, entity, force, "")));
        assertThat(impostor.awaitEnd()).contains("only finite numbers");
        assertThat(requests.get()).isEmpty();
    }

    @Test
    void anUnknownConstantIsRefused() {
        byte[] bytes = encode(new Feeling(Mood.ASLEEP));
        bytes[bytes.length - 1]++;
        impostor.send(bytes);
        assertThat(impostor.awaitEnd()).contains("an enum constant is out of range: value=3 limit=2");
    }

    @Test
    void anUnreliableTypeCannotUseTheReliableLanesLargerLimit() {
        impostor.send(encode(new Things.Ping(0, 1)));
        assertThat(impostor.awaitEnd()).contains("cannot send dev.covey.net.Things.Ping this way");
    }

    @Test
    void inputsThatTheGameRefusesTogetherDoNotEndTheTick() {
        honest.app().input(new Stance(false, false));
        rig.run(20);
        rig.network.quality(honest.transport(), LinkQuality.perfect().partitioned(true));
        for (Stance stance : List.of(new Stance(true, false), new Stance(false, true))) {
            honest.app().input(stance);
            rig.run(5);
        }
        rig.network.resetQuality(honest.transport());
        rig.run(10);
        assertThat(rig.server.pluginAccess().inputs(Stance.class).of(0)).isEqualTo(new Stance(false, true));
    }

    @Test
    void aClientCannotSpeakForTheServer() {
        impostor.send(encode(new News(1, entity)));
        assertThat(impostor.awaitEnd()).contains("cannot send dev.covey.net.Things.News");
    }

    @Test
    void aFloodOfMessagesIsReadAtItsQuotaAndNoneIsLost() {
        IntStream.range(0, 400).forEach(i -> impostor.send(encode(new Request(0, i, entity, 0, ""))));
        for (int tick = 0; tick < 20; tick++) {
            int before = requests.get().size();
            impostor.tick();
            assertThat(requests.get().size() - before).isLessThanOrEqualTo(64);
        }
        assertThat(requests.get()).hasSize(400).allMatch(request -> request.from() == welcome.client());
    }

    @Test
    void inputForAFarOffTickIsCountedAndDropped() {
        impostor.tick(out -> {
            out.write(0b10, 2);
            out.write(0, Short.SIZE);
            out.writeUnsigned(1);
            out.writeUnsigned(1);
            out.writeGolomb(1L << 40, InputBatch.TICK_ORDER);
            out.writeBytes(encode(new Keys(1, 1, true)));
        });
        impostor.tick();
        assertThat(remote().dropped()).isOne();
        assertThat(rig.server.pluginAccess().inputs(Keys.class).playerCount()).isZero();
    }

    @Test
    void anAcknowledgementOfWhatWasNeverSentEndsTheConnection() {
        BitWriter out = impostor.connection.begin(false);
        out.truncate(2 + Short.SIZE + 1);
        out.write(5000, Short.SIZE);
        out.write(0b11, 8);
        impostor.connection.finish();
        assertThat(impostor.awaitEnd()).contains("never sent");
    }

    @Test
    void aClientThatNeverReadsTimesOut() {
        rig.world.spawnBatch(2000, i -> new Label("some text", i));
        assertThat(rig.until(() -> rig.serverPlugin.client(welcome.client()).isEmpty()))
                .isLessThan(130);
    }

    @Test
    void aStalledHandshakeIsEnded() {
        Impostor staller = new Impostor(rig, new byte[400_000]);
        assertThat(staller.awaitEnd()).contains("handshake took more than 2000 ms");
    }

    @Test
    void reportsOfMadeUpKeysCannotFillTheServer() {
        for (long report = 1; report <= 30; report++) {
            long[] keys = LongStream.range(report << 20, (report << 20) + MessageNumbers.MAX_KEYS)
                    .toArray();
            impostor.connection
                    .outgoing(Connection.BULK)
                    .send(new KeyReport(1, keys[0], keys[keys.length - 1], keys).encode());
        }
        for (int i = 0; i < 110 && impostor.connection.isWritable(); i++) {
            for (int datagram = 0; datagram < 8; datagram++) {
                impostor.connection.begin(true).write(0, 2);
                impostor.connection.finish();
            }
            rig.tick();
        }
        assertThat(impostor.awaitEnd()).contains("too many entities");
    }

    private RemoteClient remote() {
        return rig.serverPlugin.client(welcome.client()).orElseThrow();
    }

    private byte[] encode(Object message) {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(kindOf(message.getClass()));
        World.typeOf(message.getClass()).valueType().write(message, out);
        return out.toByteArray();
    }

    private int kindOf(Class<?> type) {
        return MessageNumbers.FIRST_EVENT
                + welcome.types().events().indexOf(World.typeOf(type).name());
    }

    @Message
    @ToServer
    record Tree(List<Tree> branches) {}

    @Message
    @ToServer
    record Feeling(Mood mood) {}

    @Input
    record Stance(@Latched boolean jump, boolean crouch) {
        Stance {
            if (jump && crouch) {
                throw new IllegalArgumentException("not both");
            }
        }
    }
}
