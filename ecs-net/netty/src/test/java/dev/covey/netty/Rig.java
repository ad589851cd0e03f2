package dev.covey.netty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import dev.covey.net.transport.Transport;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Transports that a test has opened, and the waiting that stands in for a game loop. */
class Rig implements AutoCloseable {
    static final String HOST = "127.0.0.1";
    static final ServerCertificate CERTIFICATE = ServerCertificate.selfSigned();
    static final Trust TRUST = Trust.fingerprint(CERTIFICATE.fingerprint());

    /** The two ends of a link. */
    record Pair(Link client, Link server) {}

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("Timed out waiting for " + what);
            }
            LockSupport.parkNanos(200_000);
        }
    }

    static ServerOptions serverOptions(Protocol protocol) {
        return protocol == Protocol.PLAIN_WEBSOCKET
                ? new ServerOptions()
                : new ServerOptions().certificate(CERTIFICATE);
    }

    static ClientOptions clientOptions(Protocol protocol) {
        return protocol == Protocol.PLAIN_WEBSOCKET ? new ClientOptions() : new ClientOptions().trust(TRUST);
    }

    <T extends AutoCloseable> T own(T resource) {
        opened.push(resource);
        return resource;
    }

    SocketServer listen(Protocol protocol, UnaryOperator<ServerOptions> change) {
        return own(protocol.listen(0, change.apply(serverOptions(protocol))));
    }

    ClientTransport connect(Protocol protocol, int port) {
        return own(protocol.connect(HOST, port, clientOptions(protocol)));
    }

    void step() {
        for (AutoCloseable resource : opened) {
            if (resource instanceof Transport transport) {
                transport.flush();
            }
        }
    }

    void until(String what, BooleanSupplier condition) {
        await(what, () -> {
            step();
            return condition.getAsBoolean();
        });
    }

    Link accept(ServerTransport server) {
        Link[] accepted = {null};
        until("a client", () -> (accepted[0] = server.accept()) != null);
        return accepted[0];
    }

    Pair link(ServerTransport server, ClientTransport client) {
        Link link = client.open();
        until("the link to be set up", () -> link.isOpen() || link.closeReason().isPresent());
        assertThat(link.closeReason()).isEmpty();
        return new Pair(link, accept(server));
    }

    byte[] receive(Link link) {
        byte[] buffer = new byte[Link.MAX_DATAGRAM_BYTES];
        int[] length = {-1};
        until("a datagram", () -> {
            boolean ended = link.closeReason().isPresent();
            length[0] = link.receive(buffer);
            return ended || length[0] >= 0;
        });
        assertThat(length[0]).as("The link ended: %s", link.closeReason()).isPositive();
        return Arrays.copyOf(buffer, length[0]);
    }

    String ending(Link link) {
        until("the link to end", () -> link.closeReason().isPresent());
        return link.closeReason().orElseThrow();
    }

    void assertWorks(Pair pair) {
        pair.client().send(new byte[] {42}, 1);
        assertThat(receive(pair.server())).containsExactly(42);
        pair.server().send(new byte[] {43}, 1);
        assertThat(receive(pair.client())).containsExactly(43);
    }

    @Override
    public void close() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
    }
}
