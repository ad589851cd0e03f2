package dev.covey.netty.internal.link;

import dev.covey.ecs.error.Ranges;
import java.time.Duration;

/** How long a link may take to be set up, and how long its peer may then be silent. */
public record Timeouts(Duration handshake, Duration idle) {
    // It leaves room for the wait between two segments of an idle link.
    private static final Duration MIN = Duration.ofMillis(500);
    private static final Duration MAX = Duration.ofDays(1);

    public static final Timeouts DEFAULT = new Timeouts(Duration.ofSeconds(10), Duration.ofSeconds(10));

    public Timeouts {
        Ranges.within("handshakeTimeout", handshake, MIN, MAX);
        Ranges.within("idleTimeout", idle, MIN, MAX);
    }
}
