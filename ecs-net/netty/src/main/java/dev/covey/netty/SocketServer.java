package dev.covey.netty;

import dev.covey.net.transport.Link;
import dev.covey.net.transport.ServerTransport;
import dev.covey.netty.internal.link.ServerEndpoint;
import java.net.InetSocketAddress;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A server's transport on a real socket, which {@link Protocol#listen} opens. */
public final class SocketServer implements ServerTransport {
    /**
     * What a server holds now, and what it has turned away since it started.
     *
     * @param connections the open links, accepted or not
     * @param handshakes the handshakes in progress
     * @param refusals the attempts to connect that a limit stopped; a QUIC client makes several
     * @param droppedDatagrams those dropped here, in either direction, for exceeding the rate or finding no room
     */
    public record Statistics(int connections, int handshakes, long refusals, long droppedDatagrams) {}

    private final ServerEndpoint endpoint;
    private final InetSocketAddress address;
    private final @Nullable ServerCertificate certificate;

    SocketServer(ServerEndpoint endpoint, InetSocketAddress address, @Nullable ServerCertificate certificate) {
        this.endpoint = endpoint;
        this.address = address;
        this.certificate = certificate;
    }

    /** Returns where the server listens. */
    public InetSocketAddress address() {
        return address;
    }

    /** Returns the port, which the system chose if 0 was asked for. */
    public int port() {
        return address.getPort();
    }

    /** Returns the fingerprint of the server's certificate, or nothing if it uses no TLS. */
    public Optional<String> fingerprint() {
        return Optional.ofNullable(certificate).map(ServerCertificate::fingerprint);
    }

    /** Returns new options that trust this server, for clients in the same process. */
    public ClientOptions clientOptions() {
        ClientOptions options = new ClientOptions();
        fingerprint().map(Trust::fingerprint).ifPresent(options::trust);
        return options;
    }

    /** Returns the current figures. Any thread may ask. */
    public Statistics statistics() {
        return new Statistics(
                endpoint.connections(), endpoint.handshakes(), endpoint.refusals(), endpoint.droppedDatagrams());
    }

    @Override
    public @Nullable Link accept() {
        return endpoint.accept();
    }

    @Override
    public long nanoTime() {
        return endpoint.nanoTime();
    }

    @Override
    public void flush() {
        endpoint.flush();
    }

    /** Says farewell to every client, and waits until the port and the thread are free: about a second at most. */
    @Override
    public void close() {
        endpoint.close();
    }
}
