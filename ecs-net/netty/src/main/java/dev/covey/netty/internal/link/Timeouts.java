package dev.covey.netty.internal.link;

import java.time.Duration;

/** How long a link may take to be set up, and how long its peer may then be silent. */
public record Timeouts(Duration handshake, Duration idle) {
    public static final Timeouts DEFAULT = new Timeouts(Duration.ofSeconds(10), Duration.ofSeconds(10));

    public Timeouts {
        Ranges.requireTimeout("handshakeTimeout", handshake);
        Ranges.requireTimeout("idleTimeout", idle);
    }
}
