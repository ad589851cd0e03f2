package dev.covey.net.transport;

/** The side that knows where a server is. */
public non-sealed interface ClientTransport extends Transport {
    /**
     * Starts setting up a new link, and returns it at once. A failure shows in {@link Link#closeReason}. A client that
     * reconnects calls this again.
     */
    Link open();

    /**
     * Does what {@link #open()} does for another server of the same game, as when a player moves to another zone. An address is
     * {@code host:port} on sockets, and the server's name on a simulated network.
     *
     * @throws IllegalArgumentException if the address has not that form
     * @throws UnsupportedOperationException if the transport reaches only one server
     */
    default Link open(String address) {
        throw new UnsupportedOperationException(
                getClass().getName() + " reaches only one server. Implement ClientTransport.open(address) in it.");
    }
}
