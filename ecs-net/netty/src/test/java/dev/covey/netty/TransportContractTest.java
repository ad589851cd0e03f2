package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.net.SimulatedNetwork;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game may rely on, whatever carries its datagrams. */
@ExtendWith(NettyWatch.class)
@ParameterizedClass
@ValueSource(strings = {"SIMULATED", "QUIC", "WEBSOCKET", "PLAIN_WEBSOCKET"})
class TransportContractTest {
    private static final int MAX = Link.MAX_DATAGRAM_BYTES;

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final Rig rig = new Rig() {
        @Override
        void step() {
            super.step();
            network.tick();
        }
    };
    private final Protocol protocol;
    private final byte[] buffer = new byte[MAX];
    private int port;
    private ServerTransport server;
    private ClientTransport client;

    TransportContractTest(String kind) {
        protocol = kind.equals("SIMULATED") ? null : Protocol.valueOf(kind);
    }

    private ServerTransport listen() {
        if (protocol == null) {
            return rig.own(network.listen());
        }
        SocketServer socket = rig.own(protocol.listen(port, Rig.serverOptions(protocol)));
        port = socket.port();
        return socket;
    }

    private ClientTransport connect() {
        return protocol == null ? rig.own(network.connect()) : rig.connect(protocol, port);
    }

    @BeforeEach
    void start() {
        server = listen();
        client = connect();
    }

    @AfterEach
    void stop() throws Exception {
        rig.close();
    }

    @Test
    void theLargestDatagramFitsFromTheFirstMoment() {
        byte[] datagram = new byte[MAX];
        new Random(1).nextBytes(datagram);
        Link up = client.open();
        rig.until("the link", up::isOpen);
        assertThat(up.writableBytes()).isGreaterThanOrEqualTo(MAX);
        up.send(datagram, MAX);
        Link down = rig.accept(server);
        down.send(datagram, MAX);
        assertThat(rig.receive(down)).isEqualTo(datagram);
        assertThat(rig.receive(up)).isEqualTo(datagram);
    }

    @Test
    void datagramsAreCopiedAndKeepTheirBounds() {
        Rig.Pair pair = rig.link(server, client);
        for (int length : new int[] {1, 2, 117, 118, 1149}) {
            Arrays.fill(buffer, (byte) length);
            pair.client().send(buffer, length);
        }
        for (int length : new int[] {1, 2, 117, 118, 1149}) {
            assertThat(rig.receive(pair.server())).hasSize(length).containsOnly(length);
        }
        assertThat(pair.server().receive(buffer)).isEqualTo(-1);
        assertThat(server.accept()).isNull();
    }

    @Test
    void aLengthOutOfRangeIsRefused() {
        Link link = client.open();
        for (int length : new int[] {-1, 0, MAX + 1}) {
            assertThatThrownBy(() -> link.send(new byte[2000], length))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessage("length=" + length + " is outside 1..1150");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatWasSentBeforeACloseArrives(boolean byClient) {
        Rig.Pair pair = rig.link(server, client);
        Link closer = byClient ? pair.client() : pair.server();
        Link other = byClient ? pair.server() : pair.client();
        for (int i = 0; i < 16; i++) {
            closer.send(buffer, 1000);
        }
        closer.close();
        closer.close();
        closer.send(buffer, 5);
        assertThat(closer.isOpen()).isFalse();
        assertThat(closer.writableBytes()).isZero();
        assertThat(rig.ending(other)).isEqualTo("The other side closed the link.");
        assertThat(IntStream.generate(() -> other.receive(buffer)).takeWhile(length -> length >= 0))
                .hasSize(16)
                .containsOnly(1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 1000})
    void aStalledReaderStopsOnlyItsOwnLinkAndLosesNothing(int length) {
        Rig.Pair stalled = rig.link(server, client);
        Rig.Pair healthy = rig.link(server, connect());
        int sent = 0;
        for (int round = 0; round < 5; round++) {
            while (stalled.server().writableBytes() > 0) {
                stalled.server().send(buffer, length);
                assertThat(++sent * length).isLessThanOrEqualTo(1 << 20);
            }
            rig.assertWorks(healthy);
        }
        for (int i = 0; i < sent; i++) {
            assertThat(rig.receive(stalled.client())).hasSize(length);
        }
        rig.until("room", () -> stalled.server().writableBytes() > 0);
    }

    @Test
    void aSenderThatHeedsTheRoomMovesMegabytes() {
        Rig.Pair pair = rig.link(server, client);
        int[] received = {0};
        rig.until("two megabytes", () -> {
            while (pair.server().writableBytes() >= MAX) {
                pair.server().send(buffer, MAX);
            }
            while (pair.client().receive(buffer) == MAX) {
                received[0] += MAX;
            }
            return received[0] > 2_000_000;
        });
        assertThat(pair.client().isOpen()).isTrue();
    }

    @Test
    void linksAreWrittenFromManyThreadsAndStayApart() {
        List<Rig.Pair> pairs =
                Stream.generate(() -> rig.link(server, client)).limit(4).toList();
        IntStream.range(0, 4).parallel().forEach(i -> pairs.get(i).server().send(new byte[] {(byte) i}, 1));
        for (int i = 0; i < 4; i++) {
            assertThat(rig.receive(pairs.get(i).client())).containsExactly(i);
        }
    }

    @Test
    void aClientOutlivesARestartOnTheSamePort() {
        Rig.Pair before = rig.link(server, client);
        server.close();
        server.close();
        assertThat(before.server().isOpen()).isFalse();
        assertThat(rig.ending(before.client())).startsWith("The other side");
        assertThat(rig.ending(client.open())).containsPattern("Cannot reach|unreachable");
        rig.assertWorks(rig.link(listen(), client));
    }

    @Test
    void aClosedClientEndsItsLinksAndOpensNoMore() {
        Rig.Pair pair = rig.link(server, client);
        Link pending = client.open();
        client.close();
        client.flush();
        assertThat(pair.client().closeReason()).isPresent();
        assertThat(pending.closeReason()).isPresent();
        assertThat(client.open().closeReason()).contains("The transport is closed.");
        assertThat(rig.ending(pair.server())).startsWith("The other side");
    }

    @Test
    void theClockMovesAndPeersHaveNames() {
        long start = client.nanoTime();
        Rig.Pair pair = rig.link(server, client);
        assertThat(client.nanoTime() - start).isPositive();
        assertThat(pair.client().peer()).isEqualTo(protocol == null ? "server" : "127.0.0.1:" + port);
        assertThat(pair.server().peer()).matches("client-0|127\\.0\\.0\\.1:\\d+");
    }
}
