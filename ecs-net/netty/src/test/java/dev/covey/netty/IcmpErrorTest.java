package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.transport.ClientTransport;
import dev.covey.netty.internal.link.ClientEndpoint;
import dev.covey.netty.internal.link.Destination;
import dev.covey.netty.internal.link.NameResolver;
import dev.covey.netty.internal.link.Timeouts;
import dev.covey.netty.internal.quic.ClientSocket;
import dev.covey.netty.internal.quic.QuicDialer;
import dev.covey.netty.internal.tls.Verifier;
import java.io.IOException;
import java.net.NoRouteToHostException;
import java.net.PortUnreachableException;
import java.net.ProtocolException;
import java.net.SocketException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Loopback sends no ICMP error but "port unreachable", so a client's socket here throws what the JDK makes of the others. */
@ExtendWith(NettyWatch.class)
class IcmpErrorTest {
    private final Rig rig = new Rig();
    private final SocketServer server = rig.listen(Protocol.QUIC, options -> options);
    private final AtomicReference<IOException> nextError = new AtomicReference<>();

    @AfterEach
    void stop() throws Exception {
        rig.close();
    }

    static Stream<IOException> errors() {
        return Stream.of(
                new PortUnreachableException(),
                new NoRouteToHostException("No route to host"),
                new SocketException("Network is unreachable"),
                new ProtocolException("Protocol error"));
    }

    @ParameterizedTest
    @MethodSource("errors")
    void anOpenLinkGoesOn(IOException error) {
        Rig.Pair pair = rig.link(server, client());

        nextError.set(error);
        rig.until("the error to be read", () -> nextError.get() == null);

        rig.assertWorks(pair);
    }

    @Test
    void aLinkThatIsBeingSetUpEnds() {
        nextError.set(new NoRouteToHostException("No route to host"));

        assertThat(rig.ending(client().open())).contains("No route to host");
    }

    private ClientTransport client() {
        Verifier verifier = Verifier.pinning(List.of(Rig.CERTIFICATE.fingerprint()));
        QuicDialer dialer = new QuicDialer(QuicDialer.tls(verifier), verifier, Rig.HOST, FailingSocket::new);
        Destination home = new Destination(dialer, Rig.HOST, server.port());
        return rig.own(new ClientEndpoint(null, Timeouts.DEFAULT, NameResolver.SYSTEM, home, address -> home));
    }

    private final class FailingSocket extends ClientSocket {
        @Override
        protected int doReadMessages(List<Object> packets) throws IOException {
            IOException error = nextError.getAndSet(null);
            if (error != null) {
                throw error;
            }
            return super.doReadMessages(packets);
        }
    }
}
