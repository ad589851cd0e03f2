package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.netty.internal.link.ClientEndpoint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every socket here is one that the test has opened on loopback. */
@ExtendWith(NettyWatch.class)
class BadInputTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final Duration SHORT = Duration.ofMillis(500);

    private final Rig rig = new Rig();

    @AfterEach
    void stop() throws Exception {
        rig.close();
    }

    @ParameterizedTest
    @EnumSource
    void aPortInUseIsNamed(Protocol protocol) {
        int port = rig.listen(protocol, options -> options).port();
        assertThatThrownBy(() -> protocol.listen(port))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageStartingWith("Cannot listen on 127.0.0.1:" + port + ": the port is in use.");
    }

    @ParameterizedTest
    @EnumSource(names = {"QUIC", "WEBSOCKET"})
    void aServerThatNeverAnswersTimesOut(Protocol protocol) throws IOException {
        int port = protocol == Protocol.QUIC
                ? rig.own(new DatagramSocket(0, LOOPBACK)).getLocalPort()
                : rig.own(new ServerSocket(0, 1, LOOPBACK)).getLocalPort();
        Link link = rig.own(protocol.connect(
                        Rig.HOST, port, Rig.clientOptions(protocol).handshakeTimeout(SHORT)))
                .open();
        assertThat(link.isOpen()).isFalse();
        assertThat(link.writableBytes()).isZero();
        assertThat(rig.ending(link)).startsWith("Cannot connect to 127.0.0.1:" + port + " in 500 ms: no answer.");
    }

    @ParameterizedTest
    @CsvSource({"WEBSOCKET,PLAIN_WEBSOCKET", "PLAIN_WEBSOCKET,WEBSOCKET"})
    void tlsOnOneSideOnlyIsNamed(Protocol server, Protocol client) {
        assertThat(rig.ending(rig.connect(
                                client, rig.listen(server, options -> options).port())
                        .open()))
                .startsWith("Cannot connect")
                .contains("TLS");
    }

    @Test
    void aQuicLinkThatClosesAsSoonAsItOpensSaysFarewell() {
        SocketServer server = rig.listen(Protocol.QUIC, options -> options);
        Rig.Pair pair = rig.link(server, rig.connect(Protocol.QUIC, server.port()));

        pair.client().close();

        assertThat(rig.ending(pair.server())).isEqualTo("The other side closed the link.");
    }

    @Test
    void aQuicLinkCanCloseWhileTheEndOfItsHandshakeIsDueToBeResent() throws IOException {
        SocketServer server = rig.listen(Protocol.QUIC, options -> options);
        rig.link(server, rig.connect(Protocol.QUIC, server.port())); // A cold JVM would make the timer long.
        Relay relay = rig.own(new Relay(server, number -> number < 2, number -> true));
        ClientEndpoint client = (ClientEndpoint) rig.connect(Protocol.QUIC, relay.port());
        Link link = client.open();
        rig.until("the client's half of the handshake", link::isOpen);

        client.execute(() -> {
            new CompletableFuture<>()
                    .completeOnTimeout("the timer is due", 2, TimeUnit.SECONDS)
                    .join();
            link.close();
        });

        rig.ending(link);
        assertThat(client.loop().schedule(() -> {}, 1, TimeUnit.SECONDS).awaitUninterruptibly(15_000))
                .as("the network thread goes on")
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"QUIC", "WEBSOCKET"})
    void aKilledClientHarmsNobody(Protocol protocol) throws Exception {
        // Long enough for a new JVM on a busy machine, which is silent while it loads classes.
        SocketServer server = rig.listen(protocol, options -> options.idleTimeout(Duration.ofSeconds(5)));
        Rig.Pair healthy = rig.link(server, rig.connect(protocol, server.port()));
        Process child = ChildClient.start(protocol, server);
        rig.own(child::destroyForcibly);
        Link victim = rig.accept(server);
        victim.send(new byte[] {7}, 1);
        assertThat(rig.receive(victim)).containsExactly(7);
        child.destroyForcibly().waitFor();
        assertThat(rig.ending(victim)).containsPattern("timed out|lost|broke");
        rig.until("its place to be free", () -> server.statistics().connections() == 1);
        rig.assertWorks(healthy);
    }

    @ParameterizedTest
    @EnumSource
    void stalledHandshakesGiveWayAndTimeOut(Protocol protocol) throws IOException {
        SocketServer crowded =
                rig.listen(protocol, options -> options.maxHandshakes(1).handshakeTimeout(Duration.ofHours(1)));
        SocketServer impatient = rig.listen(protocol, options -> options.handshakeTimeout(SHORT));
        stall(protocol, crowded);
        stall(protocol, impatient);
        ClientTransport client = rig.connect(protocol, crowded.port());
        Link[] link = {client.open()};
        rig.until("a place", () -> {
            link[0] = link[0].closeReason().isPresent() ? client.open() : link[0];
            LockSupport.parkNanos(50_000_000);
            return link[0].isOpen();
        });
        rig.assertWorks(new Rig.Pair(link[0], rig.accept(crowded)));
        assertThat(crowded.statistics().handshakes()).isZero();
        assertThat(crowded.statistics().refusals()).isPositive();
        rig.until("the time-out", () -> impatient.statistics().handshakes() == 0);
    }

    private void stall(Protocol protocol, SocketServer server) throws IOException {
        if (protocol == Protocol.QUIC) {
            // The client gets the Retry, and nothing after it.
            Relay relay = rig.own(new Relay(server, number -> true, number -> number == 0));
            Link link = rig.connect(protocol, relay.port()).open();
            rig.until("a handshake", () -> server.statistics().handshakes() == 1);
            relay.pass(number -> false, number -> false);
            link.close();
        } else {
            rig.own(new Socket(LOOPBACK, server.port()));
            rig.until("a handshake", () -> server.statistics().handshakes() == 1);
        }
    }

    @Test
    void junkPacketsLeaveNoStateAndAreNeverAmplified() throws IOException {
        SocketServer server = rig.listen(Protocol.QUIC, options -> options);
        Rig.Pair healthy = rig.link(server, rig.connect(Protocol.QUIC, server.port()));
        DatagramSocket socket = rig.own(new DatagramSocket(0, LOOPBACK));
        socket.connect(server.address());
        byte[] initial =
                Arrays.copyOf(HexFormat.of().parseHex("c000000001" + "08" + "0102030405060708" + "01" + "aa"), 1200);
        socket.send(new DatagramPacket(initial, 1199));
        initial[15] = (byte) 0xbb;
        socket.send(new DatagramPacket(initial, 1200));
        DatagramPacket answer = new DatagramPacket(new byte[2048], 2048);
        socket.setSoTimeout(30_000);
        socket.receive(answer);
        assertThat(answer.getData()[0] & 0xF0).as("a Retry").isEqualTo(0xF0);
        assertThat(answer.getData()[6]).as("the id of the full-sized packet").isEqualTo((byte) 0xbb);

        Random random = new Random(6);
        for (int i = 0; i < 600; i++) {
            byte[] junk = new byte[random.nextInt(1500)];
            random.nextBytes(junk);
            System.arraycopy(initial, 0, junk, 0, Math.min(junk.length, random.nextInt(18)));
            socket.send(new DatagramPacket(junk, junk.length));
            if (i % 40 == 0) {
                rig.assertWorks(healthy);
            }
        }
        rig.assertWorks(healthy);
        assertThat(server.statistics()).isEqualTo(new SocketServer.Statistics(1, 0, 0, 0));
    }

    @ParameterizedTest
    @EnumSource(names = {"WEBSOCKET", "PLAIN_WEBSOCKET"})
    void junkBytesLoseOnlyTheirOwnConnection(Protocol protocol) throws IOException {
        SocketServer server = rig.listen(protocol, options -> options.handshakeTimeout(Duration.ofSeconds(2)));
        Rig.Pair healthy = rig.link(server, rig.connect(protocol, server.port()));
        Random random = new Random(6);
        for (int i = 0; i < 20; i++) {
            byte[] junk = new byte[4000];
            random.nextBytes(junk);
            Socket socket = rig.own(new Socket(LOOPBACK, server.port()));
            socket.getOutputStream().write(junk);
        }
        rig.assertWorks(rig.link(server, rig.connect(protocol, server.port())));
        rig.until("the junk to be gone", () -> server.statistics().handshakes() == 0);
        rig.assertWorks(healthy);
        assertThat(server.statistics().connections()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "82 83 00000000 010203, segment of 3 bytes",
        "81 81 00000000 41, other than a binary message",
        "82 ff 0000000100000000 00000000, Max frame length",
        "82 01 00, not masked"
    })
    void aMalformedMessageEndsItsLink(String hex, String reason) throws IOException {
        SocketServer server = rig.listen(Protocol.PLAIN_WEBSOCKET, options -> options);
        Socket socket = upgrade(server, "");
        Link link = rig.accept(server);
        socket.getOutputStream().write(HexFormat.of().parseHex(hex.replace(" ", "")));
        assertThat(rig.ending(link)).contains(reason);
        socket.close();
    }

    @Test
    void aWebPageIsRefused() throws IOException {
        SocketServer server = rig.listen(Protocol.PLAIN_WEBSOCKET, options -> options);
        assertThat(upgrade(server, "Origin: http://localhost\r\n")
                        .getInputStream()
                        .readAllBytes())
                .asString()
                .startsWith("HTTP/1.1 400");
        assertThat(server.accept()).isNull();
    }

    private Socket upgrade(SocketServer server, String headers) throws IOException {
        Socket socket = rig.own(new Socket(LOOPBACK, server.port()));
        socket.setSoTimeout(30_000);
        String request = "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
                + "Sec-WebSocket-Protocol: covey.1\r\n" + headers + "\r\n";
        socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
        return socket;
    }
}
