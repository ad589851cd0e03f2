package dev.covey.net;

import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.server.player.ClientSession;
import java.time.Duration;

/** What a server knows of one client, at one moment. */
public final class RemoteClient {
    private final int id;
    private final String address;
    private final String token;
    private final Duration roundTrip;
    private final double loss;
    private final long bytesSent;
    private final long bytesReceived;
    private final int visible;
    private final long inputTicks;
    private final long missedInputs;
    private final long dropped;
    private final long divergences;

    RemoteClient(ClientSession session) {
        Connection connection = session.connection();
        id = session.id();
        address = connection.peer();
        token = session.token();
        roundTrip = Duration.ofNanos(connection.roundTripNanos());
        loss = connection.loss();
        bytesSent = connection.bytesSent();
        bytesReceived = connection.bytesReceived();
        visible = session.visibleCount();
        inputTicks = session.inputTicks();
        missedInputs = session.missedInputs();
        dropped = session.dropped();
        divergences = session.divergences();
    }

    /** Returns its id, which is also its player number. */
    public int id() {
        return id;
    }

    /** Returns where it connects from. */
    public String address() {
        return address;
    }

    /** Returns what it gave to be admitted. {@link #toString} leaves that out. */
    public String token() {
        return token;
    }

    /** Returns the smoothed time until a datagram is acknowledged, which includes up to a tick's wait on each side. */
    public Duration roundTrip() {
        return roundTrip;
    }

    /** Returns the recent share of datagrams that it did not acknowledge. */
    public double loss() {
        return loss;
    }

    /** Returns the bytes that were sent to it. */
    public long bytesSent() {
        return bytesSent;
    }

    /** Returns the bytes that have arrived from it. */
    public long bytesReceived() {
        return bytesReceived;
    }

    /** Returns how many entities and resources it sees. */
    public int visibleCount() {
        return visible;
    }

    /** Returns how many ticks have run since its first input was in time. */
    public long inputTicks() {
        return inputTicks;
    }

    /** Returns how many of the {@link #inputTicks} had no input from it. */
    public long missedInputs() {
        return missedInputs;
    }

    /** Returns how many of its datagrams, unreliable messages and inputs were damaged, repeated, too old or over a quota. */
    public long dropped() {
        return dropped;
    }

    /** Returns how often its set of entities differed from the server's and was healed. */
    public long divergences() {
        return divergences;
    }

    @Override
    public String toString() {
        return "client " + id + " at " + address;
    }
}
