package dev.covey.net.transport;

/** The side that knows where a server is. */
public non-sealed interface ClientTransport extends Transport {
    /**
     * Starts setting up a new link, and returns it at once. A failure shows in {@link Link#closeReason}. A client that
     * reconnects calls this again.
     */
    Link open();
}
