package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.LinkQuality;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.peer.mesh.MatchDescription;
import dev.covey.net.internal.peer.mesh.MessageKind;
import dev.covey.net.internal.peer.mesh.PeerReport;
import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.player.EntryRole;
import dev.covey.net.internal.peer.turn.Turn;
import dev.covey.net.internal.peer.turn.TurnCodec;
import dev.covey.net.internal.peer.turn.TurnLog;
import dev.covey.net.internal.wire.BitWriter;
import dev.covey.net.peer.Party.Peer;
import dev.covey.net.peer.PeerPlugin.Status;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Players 0 and 1 are honest. Player 2 passes the handshake, and then sends what each test makes up. */
class BadPeerTest {
    private static final PeerOptions OPTIONS = Party.options(3);

    private final Party party = new Party(1, LinkQuality.perfect());
    private final List<RemotePeer> links = new ArrayList<>();
    private final ClientTransport clock = party.network.connect("peer0");
    private long serial;

    @BeforeEach
    void greet() {
        party.found(OPTIONS, 0, Race.create(Party.SEED));
        party.found(OPTIONS, 1, Race.create(Party.SEED));
        try (App app = Race.create(Party.SEED).startup()) {
            MatchDescription terms = new MatchDescription(app, OPTIONS.settings(), new TurnCodec(OPTIONS.settings()));
            for (int player = 0; player < 2; player++) {
                Link link = party.network.connect("peer" + player).open();
                RemotePeer remote = new RemotePeer(
                        Connection.initiate(link, OPTIONS.settings().timeoutNanos(), clock.nanoTime()),
                        true,
                        player,
                        0);
                remote.send(MessageKind.HELLO, out -> {
                    out.writeUnsigned(EntryRole.FOUNDER.ordinal());
                    out.writeUnsigned(2);
                    out.writeUnsigned(remote.player());
                    terms.write(out);
                });
                links.add(remote);
            }
        }
        send(10, out -> out.writeBit(false));
        assertThat(party.peers).allMatch(peer -> peer.is(Status.PLAYING));
    }

    @AfterEach
    void close() {
        party.close();
    }

    @Test
    void anInputThatIsNotFiniteCostsItsSenderTheMatch() {
        send(3, out -> run(out, 2, 2, pad(Float.POSITIVE_INFINITY)));

        assertOnlyItLeaves("holds Infinity");
    }

    @Test
    void aPlayerWhoAnswersButGivesNoInputIsDropped() {
        send(300, out -> {
            report(out);
            out.writeBit(false);
        });

        assertOnlyItLeaves("Player 2 held up the match for 4000 ms.");
    }

    @Test
    void anOversizedInputDoesToo() {
        send(3, out -> run(out, 2, 2, new byte[TurnCodec.MAX_BYTES + 1]));

        assertOnlyItLeaves("bytes=257 limit=256");
    }

    @Test
    void inputForAnotherPlayerOrAFarTickIsIgnored() {
        for (long tick = 2; tick < 30; tick++) {
            long forged = tick;
            send(1, out -> run(out, 1, forged, pad(1000)));
        }
        send(3, out -> run(out, 2, Long.MAX_VALUE, pad(1000)));

        assertOnlyItLeaves("timed out");
        assertThat(party.peer(0).inputs.stream().flatMap(input -> input.inputs().stream()))
                .noneMatch(input -> input.value().equals(new Race.Pad(1000, false)));
    }

    @Test
    void askingForTheStateAgainAndAgainIsRefused() {
        for (int i = 0; i < 3; i++) {
            links.get(0).send(MessageKind.REQUEST, out -> out.writeUnsigned(0));
        }
        send(3, out -> out.writeBit(false));

        assertOnlyItLeaves("asks for the state too often");
    }

    @Test
    void aHugeMessageIsRefusedBeforeItIsWhole() {
        links.get(0).send(MessageKind.ALARM, out -> out.writeBytes(new byte[4 * MessageKind.MAX_BYTES]));
        send(60, out -> out.writeBit(false));

        assertOnlyItLeaves("too large: limit=262144");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void randomTurnsAndMessagesNeverThrow(long seed) {
        SplittableRandom dice = new SplittableRandom(seed);
        byte[] junk = new byte[dice.nextInt(1, 40)];
        dice.nextBytes(junk);
        links.get(1)
                .send(
                        MessageKind.values()[(int) seed - 1],
                        out -> out.append(junk.length).put(junk));
        send(20, out -> {
            report(out);
            dice.longs(4).forEach(bits -> out.write(bits | 1, Long.SIZE));
        });

        assertOnlyItLeaves("");
    }

    private void assertOnlyItLeaves(String reason) {
        party.runInAgreement(20);
        for (Peer peer : party.peers) {
            assertThat(peer.comings()).containsExactly("+0", "+1", "+2", "-2");
        }
        assertThat(party.peer(0).plugin.departureReason(2).orElseThrow()).contains(reason);
    }

    private void send(int ticks, Consumer<BitWriter> payload) {
        for (int tick = 0; tick < ticks; tick++) {
            for (RemotePeer link : links) {
                link.connection.receive(clock.nanoTime(), 100, in -> true);
                for (int i = 0;
                        i < 8 && link.connection.isWritable() && (i == 0 || link.connection.hasDueFragments());
                        i++) {
                    payload.accept(link.connection.begin(true));
                    link.connection.finish();
                }
            }
            party.run(1);
        }
    }

    private void report(BitWriter out) {
        out.writeBit(true);
        PeerReport.Holding holding = new PeerReport.Holding(TurnLog.Standing.OPEN, 1, 1);
        long start =
                party.peer(0).plugin.checkpoint().map(BadPeerTest::digestOf).orElseThrow();
        new PeerReport(++serial, PeerReport.Stance.PLAYING, 0, 0, 0, start, List.of(holding, holding, holding))
                .write(out);
    }

    private static long digestOf(Snapshot state) {
        try (App app = Race.create(0)) {
            app.restore(state);
            return app.digest();
        }
    }

    private void run(BitWriter out, int player, long tick, byte[] turn) {
        report(out);
        out.writeBit(true);
        out.writeUnsigned(player);
        out.writeUnsigned(tick);
        out.writeBit(true);
        TurnCodec.write(new Turn(Turn.Kind.PLAYED, TickInput.NONE, 0, turn), out);
        out.write(0, 2);
    }

    private static byte[] pad(float push) {
        ByteWriter value = new ByteWriter();
        value.writeFloat(push);
        value.writeBoolean(false);
        BitWriter out = new BitWriter(16);
        out.writeUnsigned(0);
        out.writeBit(true);
        out.writeBytes(value.toByteArray());
        out.writeBit(false);
        return out.toByteArray();
    }
}
