package dev.covey.net.transport;

import java.util.Optional;

/**
 * One end of a path for datagrams, which may be lost, repeated or reordered on the way. No method blocks. One thread at a
 * time uses a link; different links may be used by different threads at once.
 */
public interface Link extends AutoCloseable {
    /** The largest datagram. With QUIC's own header it fits the 1,200 bytes that every path carries. */
    int MAX_DATAGRAM_BYTES = 1150;

    /** Returns whether datagrams can flow: the link has been set up, and has not ended. */
    boolean isOpen();

    /** Returns why the link has ended, in words for a player or a log, or nothing while it is open or being set up. */
    Optional<String> closeReason();

    /** Returns how many bytes can be sent now without being dropped on this side. A slow reader brings it to 0. */
    int writableBytes();

    /**
     * Sends a copy of the first bytes of an array, or drops it if the link is not open or has no room.
     *
     * @throws IllegalArgumentException unless the length is from 1 to {@link #MAX_DATAGRAM_BYTES}
     */
    void send(byte[] datagram, int length);

    /**
     * Moves the next datagram into an array of at least {@link #MAX_DATAGRAM_BYTES}, and returns its length, or -1 if none
     * waits. What arrived before the link ended can still be read.
     */
    int receive(byte[] into);

    /** Returns the other end's address, for logs. */
    String peer();

    /** Ends the link, after trying to deliver what was sent. Closing again does nothing. */
    @Override
    void close();
}
