package dev.covey.net.peer;

import dev.covey.net.internal.peer.PeerCounters;
import java.time.Duration;
import java.util.List;

/** What a peer has done since it entered the match, at one moment. */
public final class PeerStats {
    private final PeerCounters counters;

    PeerStats(PeerCounters counters) {
        this.counters = counters;
    }

    /** Returns the latest tick that has run with everybody's true input. */
    public long confirmedTick() {
        return counters.confirmedTick();
    }

    /** Returns how often a guess was wrong. */
    public long rollbacks() {
        return counters.rollbacks();
    }

    /** Returns how many ticks ran again after a wrong guess. */
    public long rerunTicks() {
        return counters.rerunTicks();
    }

    /** Returns how many ticks could not run, because the prediction window was used up. */
    public long stalledTicks() {
        return counters.stalledTicks();
    }

    /** Returns how many ticks were left out to let a slower peer catch up. */
    public long pacedTicks() {
        return counters.pacedTicks();
    }

    /** Returns the peers that this one is connected to. */
    public List<Neighbor> neighbors() {
        return counters.neighbors();
    }

    @Override
    public String toString() {
        // A record would print the names that a shrinker has given it.
        return "PeerStats[confirmedTick=" + confirmedTick()
                + ", rollbacks=" + rollbacks()
                + ", rerunTicks=" + rerunTicks()
                + ", stalledTicks=" + stalledTicks()
                + ", pacedTicks=" + pacedTicks()
                + ", neighbors=" + neighbors() + "]";
    }

    /**
     * The other end of one connection.
     *
     * @param player its number, or -1 for a spectator
     * @param roundTrip the smoothed time until a datagram is acknowledged
     * @param loss the recent share of datagrams that were not
     * @param bytesSent all bytes to it
     * @param bytesReceived all bytes from it
     */
    public record Neighbor(int player, Duration roundTrip, double loss, long bytesSent, long bytesReceived) {
        @Override
        public String toString() {
            return "Neighbor[player=" + player + ", roundTrip=" + roundTrip + ", loss=" + loss + ", bytesSent="
                    + bytesSent + ", bytesReceived=" + bytesReceived + "]";
        }
    }
}
