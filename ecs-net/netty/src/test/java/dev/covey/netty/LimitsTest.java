package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(NettyWatch.class)
class LimitsTest {
    private final Rig rig = new Rig();
    private final byte[] buffer = new byte[Link.MAX_DATAGRAM_BYTES];

    @AfterEach
    void stop() throws Exception {
        rig.close();
    }

    @ParameterizedTest
    @EnumSource
    void aFullServerSaysSoUntilSomeoneLeaves(Protocol protocol) {
        SocketServer server = rig.listen(protocol, options -> options.maxConnections(1));
        ClientTransport client = rig.connect(protocol, server.port());
        Rig.Pair first = rig.link(server, client);
        assertThat(rig.ending(client.open())).startsWith("The server is full.");
        assertThat(server.accept()).isNull();
        rig.assertWorks(first);
        first.client().close();
        rig.until("a free place", () -> server.statistics().connections() == 0);
        rig.assertWorks(rig.link(server, client));
    }

    @ParameterizedTest
    @EnumSource(names = {"QUIC", "PLAIN_WEBSOCKET"})
    void handshakesOverTheRateAreRefused(Protocol protocol) {
        SocketServer server = rig.listen(protocol, options -> options.maxHandshakesPerSecond(2));
        ClientTransport client = rig.connect(protocol, server.port());
        long start = System.nanoTime();
        IntStream.range(0, 20).forEach(i -> client.open());
        rig.until(
                "refusals",
                () -> server.statistics().refusals() >= 10
                        && server.statistics().connections() >= 2);
        assertThat((double) server.statistics().connections())
                .isLessThanOrEqualTo(2 + 2e-9 * (System.nanoTime() - start));
    }

    @ParameterizedTest
    @EnumSource(names = {"QUIC", "PLAIN_WEBSOCKET"})
    void aFloodIsCutToTheRateAndHarmsNobody(Protocol protocol) {
        SocketServer server = rig.listen(protocol, options -> options.maxDatagramsPerSecond(100));
        long start = System.nanoTime();
        Rig.Pair flooder = rig.link(server, rig.connect(protocol, server.port()));
        Rig.Pair healthy = rig.link(server, rig.connect(protocol, server.port()));
        IntStream.range(0, 1000).forEach(i -> flooder.client().send(buffer, 10));
        rig.until("drops", () -> server.statistics().droppedDatagrams() > 0);
        rig.assertWorks(healthy);
        int[] received = {0};
        rig.until("the flooder to be heard again", () -> {
            flooder.client().send(buffer, 11);
            int length = flooder.server().receive(buffer);
            received[0] += length > 0 ? 1 : 0;
            return length == 11;
        });
        assertThat((double) received[0]).isBetween(90.0, 100 + 100e-9 * (System.nanoTime() - start));
    }

    @Test
    void aCutPathShowsAsNoRoomAndHeals() throws IOException {
        SocketServer server = rig.listen(Protocol.QUIC, options -> options);
        Relay relay = rig.own(new Relay(server, number -> number % 7 != 6, number -> number % 7 != 6));
        Rig.Pair pair = rig.link(server, rig.connect(Protocol.QUIC, relay.port()));
        relay.pass(number -> false, number -> false);
        int sent = 0;
        for (; pair.server().writableBytes() > 0; sent += buffer.length) {
            pair.server().send(buffer, buffer.length);
        }
        assertThat(sent).as("two congestion windows").isLessThan(32_000);
        rig.until("full packets to be lost", () -> relay.largestPacket() > buffer.length);
        relay.pass(number -> true, number -> true);
        rig.until(
                "room", () -> pair.client().receive(buffer) < 0 && pair.server().writableBytes() > 0);
        assertThat(relay.largestPacket()).isEqualTo(1200);
    }

    @ParameterizedTest
    @EnumSource(names = {"QUIC", "PLAIN_WEBSOCKET"})
    void botsShareThreadsThatCloseThem(Protocol protocol) {
        Duration enoughOnABusyMachine = Duration.ofMinutes(1);
        SocketServer server = rig.listen(protocol, options -> options.handshakeTimeout(enoughOnABusyMachine));
        NetworkThreads threads = rig.own(new NetworkThreads(2));
        ClientOptions options = server.clientOptions().threads(threads).handshakeTimeout(enoughOnABusyMachine);
        List<Link> bots = Stream.generate(
                        () -> protocol.connect(Rig.HOST, server.port(), options).open())
                .limit(256)
                .toList();
        rig.until(
                "each bot's handshake to end",
                () -> bots.stream()
                        .allMatch(bot -> bot.isOpen() || bot.closeReason().isPresent()));
        assertThat(bots.stream().flatMap(bot -> bot.closeReason().stream())).isEmpty();
        rig.until("256 bots", () -> server.statistics().connections() == 256);
        assertThat(NettyWatch.threads()).hasSize(3);
        threads.close();
        assertThat(NettyWatch.threads()).hasSize(1);
        assertThat(bots).noneMatch(Link::isOpen);
        assertThatThrownBy(() -> protocol.connect(Rig.HOST, server.port(), options))
                .hasMessageContaining("closed");
    }

    @ParameterizedTest
    @EnumSource(names = {"QUIC", "PLAIN_WEBSOCKET"})
    void thePortIsFreeWhenCloseReturnsEvenOnSharedThreads(Protocol protocol) throws IOException {
        NetworkThreads threads = rig.own(new NetworkThreads(1));
        for (int i = 0; i < 30; i++) {
            SocketServer server = protocol.listen(0, Rig.serverOptions(protocol).threads(threads));
            server.close();
            try (var socket = protocol == Protocol.QUIC
                    ? java.nio.channels.DatagramChannel.open()
                    : java.nio.channels.ServerSocketChannel.open()) {
                assertThat(socket.bind(server.address()).getLocalAddress()).isEqualTo(server.address());
            }
        }
    }
}
