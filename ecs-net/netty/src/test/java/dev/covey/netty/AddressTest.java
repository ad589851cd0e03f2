package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Names with several addresses, and servers with several. All traffic is on loopback, and no name is really looked up. */
@ExtendWith(NettyWatch.class)
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs 127.0.0.2")
@ParameterizedClass
@EnumSource
class AddressTest {
    private final Rig rig = new Rig();
    private final Protocol protocol;

    AddressTest(Protocol protocol) {
        this.protocol = protocol;
    }

    @AfterEach
    void stop() throws Exception {
        rig.close();
    }

    @Test
    void anAddressThatRefusesAndOneThatIsSilentArePassedOver() throws IOException {
        SocketServer server = rig.listen(protocol, options -> options);
        listenInSilence("127.0.0.3", server.port());

        rig.assertWorks(rig.link(server, connect(server.port(), resolving("127.0.0.2", "127.0.0.3", Rig.HOST))));
    }

    @Test
    void aLinkIsNamedAfterTheHostAndNotAfterOneAddress() {
        SocketServer server = rig.listen(protocol, options -> options);

        Rig.Pair pair = rig.link(server, connect(server.port(), resolving(Rig.HOST, "127.0.0.2")));

        rig.assertWorks(pair);
        assertThat(pair.client().peer()).isEqualTo("game_server:" + server.port());
    }

    @Test
    void theReasonNamesEachAddress() throws IOException {
        int port = rig.listen(protocol, options -> options).port();
        listenInSilence("127.0.0.3", port);
        ClientOptions options = resolving("127.0.0.2", "127.0.0.3").handshakeTimeout(Duration.ofSeconds(1));

        assertThat(rig.ending(connect(port, options).open()))
                .contains("at 127.0.0.2", "at 127.0.0.3 in 1000 ms: no answer");
    }

    @Test
    void anUnknownNameEndsTheLink() {
        ClientOptions options = Rig.clientOptions(protocol);
        options.names = host -> {
            throw new UnknownHostException(host);
        };

        assertThat(rig.ending(connect(1, options).open())).contains("the host is unknown");
    }

    @Test
    void aLookUpThatHangsEndsWithTheTimeOutOrTheTransport() {
        Semaphore answers = new Semaphore(0);
        ClientOptions options = Rig.clientOptions(protocol).threads(rig.own(new NetworkThreads(1)));
        options.names = host -> {
            answers.acquireUninterruptibly();
            throw new UnknownHostException(host);
        };
        ClientTransport patient = connect(1, options);
        Link waiting = patient.open();

        assertThat(rig.ending(connect(1, options.handshakeTimeout(Duration.ofMillis(500)))
                        .open()))
                .contains("no answer to the look-up");
        patient.close();
        assertThat(waiting.closeReason()).contains("The transport is closed.");
        answers.release(2);
    }

    @Test
    void aWildcardServerAnswersOnEachAddressAndHoldsItsPort() {
        ServerOptions options = Rig.serverOptions(protocol).host("0.0.0.0");
        options.localAddresses = () -> addresses(Rig.HOST, "127.0.0.2");
        SocketServer server = rig.own(protocol.listen(0, options));

        for (String host : List.of(Rig.HOST, "127.0.0.2", "127.0.1.1")) {
            rig.assertWorks(
                    rig.link(server, rig.own(protocol.connect(host, server.port(), Rig.clientOptions(protocol)))));
        }
        assertThatThrownBy(() -> protocol.listen(server.port(), options)).hasMessageContaining("the port is in use");
        server.close();
        rig.own(protocol.listen(server.port(), options));
    }

    private void listenInSilence(String host, int port) throws IOException {
        InetAddress address = addresses(host).get(0);
        rig.own(protocol == Protocol.QUIC ? new DatagramSocket(port, address) : new ServerSocket(port, 1, address));
    }

    private ClientOptions resolving(String... hosts) {
        ClientOptions options = Rig.clientOptions(protocol);
        options.names = name -> addresses(hosts);
        return options;
    }

    private ClientTransport connect(int port, ClientOptions options) {
        return rig.own(protocol.connect("game_server", port, options));
    }

    private static List<InetAddress> addresses(String... hosts) {
        return Stream.of(hosts)
                .map(NetUtil::createInetAddressFromIpAddressString)
                .toList();
    }
}
