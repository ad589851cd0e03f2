package dev.covey.net.internal.client.clock;

import dev.covey.net.internal.connection.Connection;

/**
 * Works out which tick a client should run so that its input just reaches the server in time. Each datagram carries the
 * client's beat, a count that no adjustment touches, and the server reports the revision in which it arrived.
 */
public final class InputClock {
    /** How far a client runs ahead of the newest tick that it has heard of. */
    public static final int MAX_LEAD_TICKS = 120;

    // Each tick of margin gives an input one more datagram to arrive in. There are enough to miss this share.
    private static final double MISS_RATE = 0.002;
    private static final int MAX_MARGIN = 4;

    // Being a little early costs less than a hitch, so the clock waits only once it has been for this long.
    private static final int PATIENCE_BEATS = 120;

    private final RecentPeak lags = new RecentPeak(2);
    private long beat;
    private int earlyBeats;

    public long beat() {
        return beat;
    }

    public void advance() {
        beat++;
    }

    /** Notes the revision in which a datagram reached the server, less the beat in which it was sent. */
    public void noteLag(long lag) {
        lags.add(lag);
    }

    /** Returns the tick to have run by the end of this beat. */
    public long target(RevisionProgress progress, Connection connection, long tickNanos, long tick) {
        double loss = Math.min(0.5, Math.max(MISS_RATE, connection.loss()));
        long margin = Math.max(1, Math.min(MAX_MARGIN, (long) Math.ceil(Math.log(MISS_RATE) / Math.log(loss)) - 2));
        long arrival = lags.isEmpty()
                ? progress.newestRevision() + connection.roundTripNanos() / tickNanos + 1
                : beat + lags.value();
        long ideal =
                Math.min(Math.max(0, arrival + margin + progress.tickOffset()), progress.newestTick() + MAX_LEAD_TICKS);
        earlyBeats = ideal == tick ? earlyBeats + 1 : 0;
        boolean tolerated =
                ideal == tick && earlyBeats < PATIENCE_BEATS && tick < progress.newestTick() + MAX_LEAD_TICKS;
        return tolerated ? tick + 1 : ideal;
    }
}
