package dev.covey.netty;

import dev.covey.ecs.error.Ranges;
import dev.covey.ecs.error.Text;
import dev.covey.ecs.platform.Log;
import dev.covey.net.transport.ClientTransport;
import dev.covey.net.transport.Link;
import dev.covey.netty.internal.link.ClientEndpoint;
import dev.covey.netty.internal.link.Destination;
import dev.covey.netty.internal.link.Dialer;
import dev.covey.netty.internal.link.LogText;
import dev.covey.netty.internal.link.ServerEndpoint;
import dev.covey.netty.internal.quic.QuicListener;
import dev.covey.netty.internal.tls.Identity;
import dev.covey.netty.internal.websocket.WebSocketDialer;
import dev.covey.netty.internal.websocket.WebSocketListener;
import io.netty.util.NetUtil;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A way to carry a game's datagrams over real sockets. Where a test has {@code network.listen()} and {@code network.connect()},
 * a game has {@code Protocol.QUIC.listen(7777)} and {@code Protocol.QUIC.connect("example.org", 7777)}.
 */
public enum Protocol {
    /** Encrypted, unreliable datagrams over UDP. A lost one delays no other, so this is the first choice. */
    QUIC,

    /** WebSocket with TLS, for networks that block UDP. A lost packet delays all that follow it. */
    WEBSOCKET,

    /** WebSocket that is neither encrypted nor verified: for a server behind a proxy that does TLS, or on one machine. */
    PLAIN_WEBSOCKET;

    private static final Log LOG = Log.named("dev.covey.netty");
    private static final int MAX_PORT = 65_535;

    /** Starts a development server: on loopback, with a certificate of its own making whose fingerprint it logs. */
    public SocketServer listen(int port) {
        return listen(port, new ServerOptions());
    }

    /**
     * Starts a server. With port 0 the system picks a free one.
     *
     * @throws UncheckedIOException if the port is in use or may not be opened
     */
    public SocketServer listen(int port, ServerOptions options) {
        InetSocketAddress wanted = new InetSocketAddress(options.address, Ranges.within("port", port, 0, MAX_PORT));
        if (this == QUIC && !options.origins.isEmpty()) {
            throw new IllegalArgumentException(
                    "A web page cannot connect over QUIC. Use WEBSOCKET, or list no origins.");
        }
        ServerCertificate certificate = certificate(options.certificate);
        Supplier<Identity> identity = certificate == null ? null : certificate::identity;
        ServerEndpoint endpoint = new ServerEndpoint(options.loops, options.timeouts, options.limits());
        InetSocketAddress address = endpoint.listen(
                wanted,
                () -> this == QUIC
                        ? QuicListener.bind(endpoint, wanted, Objects.requireNonNull(identity), options.localAddresses)
                        : WebSocketListener.bind(endpoint, wanted, identity, options.origins));
        if (certificate != null && options.certificate == null) {
            LOG.info(() -> this + " on " + LogText.address(address) + " has a development certificate: fingerprint="
                    + certificate.fingerprint());
        }
        return new SocketServer(endpoint, address, certificate);
    }

    /** Makes a client of a server whose certificate is from one of the JDK's authorities. Nothing is sent until a link opens. */
    public ClientTransport connect(String host, int port) {
        return connect(host, port, new ClientOptions());
    }

    /** Makes a client that believes other certificates, such as a development server's. */
    public ClientTransport connect(String host, int port, Trust trust) {
        return connect(host, port, new ClientOptions().trust(trust));
    }

    /** Makes a client. A wrong certificate or an unreachable server shows later, in {@link Link#closeReason}. */
    public ClientTransport connect(String host, int port, ClientOptions options) {
        Trust trust = options.trust;
        String path = options.path;
        if (this == PLAIN_WEBSOCKET && trust != null) {
            throw new IllegalArgumentException(
                    "PLAIN_WEBSOCKET cannot verify a server. Use WEBSOCKET, or give no Trust.");
        }
        return new ClientEndpoint(
                options.loops,
                options.timeouts,
                options.names,
                destination(host, port, trust, path),
                address -> destination(address, trust, path));
    }

    private Destination destination(String address, @Nullable Trust trust, String path) {
        int colon = address.lastIndexOf(':');
        String port = address.substring(colon + 1);
        if (colon < 0 || !port.matches("\\d{1,5}")) {
            throw new IllegalArgumentException("The address " + Text.quote(address) + " is not host:port.");
        }
        return destination(address.substring(0, colon), Integer.parseInt(port), trust, path);
    }

    private Destination destination(String host, int port, @Nullable Trust given, String path) {
        Ranges.within("port", port, 1, MAX_PORT);
        String name = hostName(host);
        Supplier<Trust> trust = () -> Objects.requireNonNullElseGet(given, Trust::system);
        Dialer<?> dialer = switch (this) {
            case QUIC -> trust.get().quicDialer(name);
            case WEBSOCKET -> new WebSocketDialer(trust.get().webSocketTls(), name, port, path);
            case PLAIN_WEBSOCKET -> new WebSocketDialer(null, name, port, path);
        };
        return new Destination(dialer, name, port);
    }

    private @Nullable ServerCertificate certificate(@Nullable ServerCertificate given) {
        if (this != PLAIN_WEBSOCKET) {
            return Objects.requireNonNullElseGet(given, ServerCertificate::selfSigned);
        }
        if (given != null) {
            throw new IllegalArgumentException(
                    "PLAIN_WEBSOCKET cannot use a certificate. Use WEBSOCKET, or give none.");
        }
        return null;
    }

    /** Returns a host as TLS wants it: an IPv6 address without brackets, and a name without its final dot. */
    private static String hostName(String host) {
        if (NetUtil.isValidIpV6Address(host)) {
            return host.replaceAll("[\\[\\]]", "");
        }
        if (host.length() > 253 || !host.matches("(\\w([\\w-]{0,61}\\w)?(\\.|$))+")) {
            throw new IllegalArgumentException(
                    "The host \"" + host + "\" is not a name or an address. Give it with no scheme or port.");
        }
        return host.replaceAll("\\.$", "");
    }
}
