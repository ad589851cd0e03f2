package dev.covey.netty;

import dev.covey.ecs.error.Ranges;
import dev.covey.netty.internal.link.EventLoops;
import dev.covey.netty.internal.link.ServerLimits;
import dev.covey.netty.internal.link.Timeouts;
import dev.covey.netty.internal.quic.LocalAddresses;
import dev.covey.netty.internal.websocket.AllowedOrigins;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a server listens, and what it allows. A transport reads the options once, when it is made. Limits must be positive. */
public final class ServerOptions {
    InetAddress address = InetAddress.getLoopbackAddress();
    LocalAddresses localAddresses = LocalAddresses.SYSTEM;

    @Nullable
    ServerCertificate certificate;

    @Nullable
    EventLoops loops;

    AllowedOrigins origins = AllowedOrigins.NONE;
    Timeouts timeouts = Timeouts.DEFAULT;
    private int maxConnections = 1024;
    private int maxConnectionsPerAddress = 32;
    private int maxHandshakes = 512;
    private int maxHandshakesPerSecond = 512;
    private int maxDatagramsPerSecond = 5000;

    /** Starts from the defaults, with which only this machine can connect. */
    public ServerOptions() {}

    /** Listens on an address or host name of this machine, or with {@code 0.0.0.0} on all. The default is loopback. */
    public ServerOptions host(String host) {
        try {
            address = InetAddress.getAllByName(host)[0];
        } catch (UnknownHostException unknown) {
            throw new IllegalArgumentException(
                    "The host \"" + host + "\" is unknown. Give an address of this machine.", unknown);
        }
        return this;
    }

    /** Sets the certificate. Without one, a server makes its own and logs the fingerprint. */
    public ServerOptions certificate(ServerCertificate own) {
        certificate = Objects.requireNonNull(own, "certificate");
        return this;
    }

    /**
     * Lists the web sites whose pages may connect over WebSocket, each as its scheme, host and port, such as
     * {@code https://example.org}. By default there are none, so that no page can reach a server on a player's machine.
     */
    public ServerOptions origins(String... allowed) {
        origins = AllowedOrigins.of(List.of(allowed));
        return this;
    }

    /** Uses shared threads, in place of one of the transport's own. */
    public ServerOptions threads(NetworkThreads shared) {
        loops = shared.loops();
        return this;
    }

    /** Limits the open links, accepted or not. One more client is told that the server is full. The default is 1,024. */
    public ServerOptions maxConnections(int limit) {
        maxConnections = Ranges.positive("maxConnections", limit);
        return this;
    }

    /**
     * Limits the links and handshakes of one IPv4 address or IPv6 /64, and how many it may start in a second. Loopback is
     * exempt. The default is 32.
     */
    public ServerOptions maxConnectionsPerAddress(int limit) {
        maxConnectionsPerAddress = Ranges.positive("maxConnectionsPerAddress", limit);
        return this;
    }

    /** Limits the handshakes in progress. At the limit, one that is over a second old gives way. The default is 512. */
    public ServerOptions maxHandshakes(int limit) {
        maxHandshakes = Ranges.positive("maxHandshakes", limit);
        return this;
    }

    /** Limits how many handshakes start in a second. The default is 512. */
    public ServerOptions maxHandshakesPerSecond(int limit) {
        maxHandshakesPerSecond = Ranges.positive("maxHandshakesPerSecond", limit);
        return this;
    }

    /** Limits the datagrams of each client, keep-alives included. The excess is dropped. The default is 5,000. */
    public ServerOptions maxDatagramsPerSecond(int limit) {
        maxDatagramsPerSecond = Ranges.positive("maxDatagramsPerSecond", limit);
        return this;
    }

    /** Sets how long a handshake may take, from 500 ms to a day. The default is 10 seconds. */
    public ServerOptions handshakeTimeout(Duration timeout) {
        timeouts = new Timeouts(timeout, timeouts.idle());
        return this;
    }

    /** Sets how long a client may be silent, from 500 ms to a day. The default is 10 seconds. */
    public ServerOptions idleTimeout(Duration timeout) {
        timeouts = new Timeouts(timeouts.handshake(), timeout);
        return this;
    }

    ServerLimits limits() {
        return new ServerLimits(
                maxConnections, maxConnectionsPerAddress, maxHandshakes, maxHandshakesPerSecond, maxDatagramsPerSecond);
    }
}
