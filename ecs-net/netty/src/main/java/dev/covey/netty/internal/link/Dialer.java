package dev.covey.netty.internal.link;

import java.net.InetSocketAddress;

/** How a protocol sets up a client's links. */
public interface Dialer<D extends LinkDriver> {
    D newDriver(Endpoint endpoint, String peer);

    /** Starts to connect, on the endpoint's loop. */
    void dial(Endpoint endpoint, D driver, InetSocketAddress server);
}
