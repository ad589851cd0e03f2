package dev.covey.net.internal.peer;

import dev.covey.net.peer.PeerStats;
import java.util.List;

/** A peer's counters, as {@code PeerStats} describes them. */
public record PeerCounters(
        long confirmedTick,
        long rollbacks,
        long rerunTicks,
        long stalledTicks,
        long pacedTicks,
        List<PeerStats.Neighbor> neighbors) {
    public static PeerCounters beforeFirstTick(List<PeerStats.Neighbor> neighbors) {
        return new PeerCounters(0, 0, 0, 0, 0, neighbors);
    }
}
