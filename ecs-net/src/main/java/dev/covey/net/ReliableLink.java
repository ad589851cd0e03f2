package dev.covey.net;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.transport.Link;
import dev.covey.net.transport.Transport;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Carries messages of any size over a {@link Link}, each once and in order, for a protocol beside the game's own. Both ends call
 * {@link #receive} and then {@link #transmit} regularly, such as in each tick, on one thread at a time. No method blocks.
 */
public final class ReliableLink {
    private static final int MAX_DATAGRAMS_RECEIVED = 1024;

    // At 60 calls a second this stays below the 5,000 datagrams that a socket server takes from one client.
    private static final int MAX_DATAGRAMS_SENT = 64;
    private static final Connection.Receiver NO_PAYLOAD = payload -> true;

    private final Transport transport;
    private final Connection connection;

    private ReliableLink(Transport transport, Connection connection) {
        this.transport = transport;
        this.connection = connection;
    }

    /** Starts the end that has opened a link of this transport. It ends if nothing is acknowledged within the time-out. */
    public static ReliableLink opened(Transport transport, Link link, Duration timeout) {
        return new ReliableLink(
                transport,
                Connection.initiate(link, Connection.timeoutNanos("timeout", timeout), transport.nanoTime()));
    }

    /** Starts the end that has accepted the link. */
    public static ReliableLink accepted(Transport transport, Link link, Duration timeout) {
        return new ReliableLink(
                transport, Connection.accept(link, Connection.timeoutNanos("timeout", timeout), transport.nanoTime()));
    }

    /** Takes in the datagrams that have arrived, and keeps the time. */
    public void receive() {
        connection.receive(transport.nanoTime(), MAX_DATAGRAMS_RECEIVED, NO_PAYLOAD);
    }

    /**
     * Returns the next message, or null if none waits. While nobody asks, the other end is held back.
     *
     * @throws FormatException if the message grows beyond {@code maxBytes}
     */
    public byte @Nullable [] poll(int maxBytes) {
        return connection.incoming(Connection.BULK).poll(maxBytes);
    }

    /** Queues a message, which must not change afterwards. The caller keeps {@link #queuedBytes} within a limit. */
    public void send(byte[] message) {
        connection.outgoing(Connection.BULK).send(message);
    }

    /** Returns about how much memory the unacknowledged messages take. */
    public long queuedBytes() {
        return connection.outgoing(Connection.BULK).queuedBytes();
    }

    /** Gives the link what is due, or a sign of life. Call {@link Transport#flush} afterwards. */
    public void transmit() {
        boolean more = connection.isWritable();
        for (int sent = 0; more && sent < MAX_DATAGRAMS_SENT; sent++) {
            connection.begin(true);
            connection.finish();
            more = connection.admitsBurst() && connection.hasDueFragments();
        }
    }

    /** Returns why it has ended, or nothing while it has not. */
    public Optional<String> closeReason() {
        return Optional.ofNullable(connection.closeReason());
    }

    /** Returns the other end's address, for logs. */
    public String peer() {
        return connection.peer();
    }

    /** Closes the link, after one try to tell the other end why. Closing again does nothing. */
    public void close(String reason) {
        connection.abort(reason);
    }
}
