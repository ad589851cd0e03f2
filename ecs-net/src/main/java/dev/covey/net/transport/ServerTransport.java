package dev.covey.net.transport;

import org.jspecify.annotations.Nullable;

/** The side that waits for clients. */
public non-sealed interface ServerTransport extends Transport {
    /** Returns the open link of a client that has arrived, or null if none waits. It does not block. */
    @Nullable
    Link accept();
}
