package dev.covey.net.peer;

import java.time.Duration;
import java.util.List;

/**
 * What a peer has done since it entered the match.
 *
 * @param confirmedTick the latest tick that has run with everybody's true input
 * @param rollbacks how often a guess was wrong
 * @param rerunTicks how many ticks ran again for that reason
 * @param stalledTicks how many ticks could not run, because the prediction window was used up
 * @param pacedTicks how many ticks were left out to let a slower peer catch up
 * @param links the other ends of its connections
 */
public record PeerStats(
        long confirmedTick, long rollbacks, long rerunTicks, long stalledTicks, long pacedTicks, List<Neighbor> links) {
    /** Copies the list. */
    public PeerStats {
        links = List.copyOf(links);
    }

    /**
     * One connection.
     *
     * @param player the player at its other end, or -1 for a spectator
     * @param roundTrip the smoothed time until a datagram is acknowledged
     * @param loss the recent share of datagrams that were not
     * @param bytesSent all bytes to it
     * @param bytesReceived all bytes from it
     */
    public record Neighbor(int player, Duration roundTrip, double loss, long bytesSent, long bytesReceived) {}
}
