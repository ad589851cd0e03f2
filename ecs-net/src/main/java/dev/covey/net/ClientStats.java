package dev.covey.net;

import dev.covey.net.internal.client.Tally;
import java.time.Duration;

/** A client's view of its latest connection, at one moment. */
public final class ClientStats {
    private final Tally tally;

    ClientStats(Tally tally) {
        this.tally = tally;
    }

    /** Returns the smoothed time until a datagram is acknowledged, which includes up to a tick's wait on each side. */
    public Duration roundTrip() {
        return Duration.ofNanos(tally.roundTripNanos());
    }

    /** Returns the recent share of datagrams that the server did not acknowledge. */
    public double loss() {
        return tally.loss();
    }

    /** Returns the bytes that have arrived. */
    public long bytesReceived() {
        return tally.bytesReceived();
    }

    /** Returns the bytes that were sent. */
    public long bytesSent() {
        return tally.bytesSent();
    }

    /** Returns the latest tick that the server has told of. */
    public long serverTick() {
        return tally.serverTick();
    }

    /** Returns how far the client's own tick is ahead of {@link #serverTick}. */
    public long leadTicks() {
        return tally.leadTicks();
    }

    /** Returns how far behind {@link #serverTick} the {@link Interpolation} draws. */
    public double delayTicks() {
        return tally.delayTicks();
    }

    /** Returns how often a prediction turned out wrong, over all connections. */
    public long corrections() {
        return tally.corrections();
    }

    /** Returns how many ticks were run again, over all connections. */
    public long rerunTicks() {
        return tally.rerunTicks();
    }

    /** Returns how many of the server's frames nothing arrived of. */
    public long lostFrames() {
        return tally.lostFrames();
    }

    /** Returns how often something that arrived named an entity that had gone. */
    public long staleReferences() {
        return tally.staleReferences();
    }

    /** Returns how often the set of entities differed from the server's. */
    public long divergences() {
        return tally.divergences();
    }

    @Override
    public String toString() {
        return tally.toString();
    }
}
