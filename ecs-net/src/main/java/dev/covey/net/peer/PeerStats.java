package dev.covey.net.peer;

import java.time.Duration;
import java.util.List;

/** What a peer has done since it entered the match, at one moment. */
public final class PeerStats {
    private final long confirmedTick;
    private final long rollbacks;
    private final long rerunTicks;
    private final long stalledTicks;
    private final long pacedTicks;
    private final List<Neighbor> neighbors;

    private PeerStats(
            long confirmedTick,
            long rollbacks,
            long rerunTicks,
            long stalledTicks,
            long pacedTicks,
            List<Neighbor> neighbors) {
        this.confirmedTick = confirmedTick;
        this.rollbacks = rollbacks;
        this.rerunTicks = rerunTicks;
        this.stalledTicks = stalledTicks;
        this.pacedTicks = pacedTicks;
        this.neighbors = neighbors;
    }

    static PeerStats of(Rollback game, Pace pace, List<Neighbor> neighbors) {
        return new PeerStats(
                game.ledger.confirmed(),
                game.rollbacks(),
                game.rerunTicks(),
                pace.stalled(),
                pace.skipped(),
                neighbors);
    }

    static PeerStats beforeFirstTick(List<Neighbor> neighbors) {
        return new PeerStats(0, 0, 0, 0, 0, neighbors);
    }

    /** Returns the latest tick that has run with everybody's true input. */
    public long confirmedTick() {
        return confirmedTick;
    }

    /** Returns how often a guess was wrong. */
    public long rollbacks() {
        return rollbacks;
    }

    /** Returns how many ticks ran again after a wrong guess. */
    public long rerunTicks() {
        return rerunTicks;
    }

    /** Returns how many ticks could not run, because the prediction window was used up. */
    public long stalledTicks() {
        return stalledTicks;
    }

    /** Returns how many ticks were left out to let a slower peer catch up. */
    public long pacedTicks() {
        return pacedTicks;
    }

    /** Returns the peers that this one is connected to. */
    public List<Neighbor> neighbors() {
        return neighbors;
    }

    @Override
    public String toString() {
        return "PeerStats[confirmedTick=" + confirmedTick + ", rollbacks=" + rollbacks + ", rerunTicks=" + rerunTicks
                + ", stalledTicks=" + stalledTicks + ", pacedTicks=" + pacedTicks + ", neighbors=" + neighbors + "]";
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
    public record Neighbor(int player, Duration roundTrip, double loss, long bytesSent, long bytesReceived) {}
}
