package dev.covey.net.internal.client.clock;

/** The moment at which the server's entities are drawn: as late as it can be with the next sample nearly always at hand. */
public final class InterpolationClock {
    // To reach its place, the moment runs up to this much faster or slower than time. From far away it jumps.
    private static final double MAX_SLEW = 0.05;
    private static final int MAX_DISTANCE_REVISIONS = 16;

    private final RecentPeak gaps = new RecentPeak(4);
    private double revision = Double.NaN;

    /** Returns the moment at the start of this beat, in the server's revisions. */
    public double revision() {
        return revision;
    }

    public void advance(long beat, long newestRevision) {
        gaps.add(beat - newestRevision);
        double ideal = (double) (beat - gaps.value() - 1);
        double error = ideal - (revision + 1);
        revision = Math.abs(error) <= MAX_DISTANCE_REVISIONS
                ? revision + 1 + Math.max(-MAX_SLEW, Math.min(MAX_SLEW, error))
                : ideal;
    }
}
