package dev.covey.net;

import dev.covey.net.internal.client.ClientCounters;
import java.time.Duration;

/** A client's view of its latest connection, at one moment. */
public final class ClientStats {
    private final ClientCounters counters;

    ClientStats(ClientCounters counters) {
        this.counters = counters;
    }

    /** Returns the smoothed time until a datagram is acknowledged, which includes up to a tick's wait on each side. */
    public Duration roundTrip() {
        return Duration.ofNanos(counters.roundTripNanos());
    }

    /** Returns the recent share of datagrams that the server did not acknowledge. */
    public double loss() {
        return counters.loss();
    }

    /** Returns the bytes that have arrived. */
    public long bytesReceived() {
        return counters.bytesReceived();
    }

    /** Returns the bytes that were sent. */
    public long bytesSent() {
        return counters.bytesSent();
    }

    /** Returns the latest tick that the server has told of. */
    public long serverTick() {
        return counters.serverTick();
    }

    /** Returns how far the client's own tick is ahead of {@link #serverTick}. */
    public long leadTicks() {
        return counters.leadTicks();
    }

    /** Returns how far behind {@link #serverTick} the {@link Interpolation} draws. */
    public double delayTicks() {
        return counters.delayTicks();
    }

    /** Returns how often a prediction turned out wrong, over all connections. */
    public long corrections() {
        return counters.corrections();
    }

    /** Returns how many ticks were run again, over all connections. */
    public long rerunTicks() {
        return counters.rerunTicks();
    }

    /** Returns how many of the server's revisions nothing arrived of. */
    public long lostRevisions() {
        return counters.lostRevisions();
    }

    /** Returns how often something that arrived named an entity that had gone. */
    public long staleReferences() {
        return counters.staleReferences();
    }

    /** Returns how often the set of entities differed from the server's. */
    public long divergences() {
        return counters.divergences();
    }

    /** Returns how many inputs and messages were not sent, over all connections, as they held a NaN, an infinity or a transient entity. */
    public long dropped() {
        return counters.dropped();
    }

    @Override
    public String toString() {
        // A record would print the names that a shrinker has given it.
        return "ClientStats[roundTripNanos=" + counters.roundTripNanos()
                + ", loss=" + counters.loss()
                + ", bytesReceived=" + counters.bytesReceived()
                + ", bytesSent=" + counters.bytesSent()
                + ", serverTick=" + counters.serverTick()
                + ", leadTicks=" + counters.leadTicks()
                + ", delayTicks=" + counters.delayTicks()
                + ", corrections=" + counters.corrections()
                + ", rerunTicks=" + counters.rerunTicks()
                + ", lostRevisions=" + counters.lostRevisions()
                + ", staleReferences=" + counters.staleReferences()
                + ", divergences=" + counters.divergences()
                + ", dropped=" + counters.dropped() + "]";
    }
}
