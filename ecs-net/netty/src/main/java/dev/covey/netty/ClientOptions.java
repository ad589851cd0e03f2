package dev.covey.netty;

import dev.covey.netty.internal.link.EventLoops;
import dev.covey.netty.internal.link.NameResolver;
import dev.covey.netty.internal.link.Timeouts;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a client connects. A transport reads the options once, when it is made, so many may be made from the same. */
public final class ClientOptions {
    @Nullable
    Trust trust;

    @Nullable
    EventLoops loops;

    Timeouts timeouts = Timeouts.DEFAULT;
    NameResolver names = NameResolver.SYSTEM;
    String path = "/";

    /** Starts from the defaults. */
    public ClientOptions() {}

    /** Sets which servers to believe. The default is {@link Trust#system}. */
    public ClientOptions trust(Trust servers) {
        trust = Objects.requireNonNull(servers, "servers");
        return this;
    }

    /** Uses shared threads, in place of one of the transport's own. */
    public ClientOptions threads(NetworkThreads shared) {
        loops = shared.loops();
        return this;
    }

    /** Sets how long a link may take to open, from 500 ms to a day. The default is 10 seconds. */
    public ClientOptions handshakeTimeout(Duration timeout) {
        timeouts = new Timeouts(timeout, timeouts.idle());
        return this;
    }

    /** Sets how long the server may be silent, from 500 ms to a day. The default is 10 seconds. */
    public ClientOptions idleTimeout(Duration timeout) {
        timeouts = new Timeouts(timeouts.handshake(), timeout);
        return this;
    }

    /** Sets the path of a WebSocket's request, by which a reverse proxy can route it. The default is {@code /}. */
    public ClientOptions webSocketPath(String absolute) {
        if (!absolute.matches("/[\\w.~/%?&=:@+-]*")) {
            throw new IllegalArgumentException(
                    "The path \"" + absolute + "\" must start with / and be escaped as in a URL.");
        }
        path = absolute;
        return this;
    }
}
