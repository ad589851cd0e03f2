package dev.covey.net.backfill;

import dev.covey.net.internal.base.Ranges;

/** Who is close enough to a match, and how long to wait for them. It is a value: each method returns a new one. */
public final class BackfillOptions {
    private static final BackfillOptions DEFAULTS = new BackfillOptions(100, new Tolerance(100, 10, 400), 20_000);

    final double maxRoundTripMillis;
    final Tolerance tolerance;
    final long arrivalMillis;

    private BackfillOptions(double maxRoundTripMillis, Tolerance tolerance, long arrivalMillis) {
        this.maxRoundTripMillis = maxRoundTripMillis;
        this.tolerance = tolerance;
        this.arrivalMillis = arrivalMillis;
    }

    /** Returns the defaults. */
    public static BackfillOptions defaults() {
        return DEFAULTS;
    }

    /** Sets the highest round trip to the server's region. It is 100 ms. */
    public BackfillOptions maxRoundTripMillis(double millis) {
        return new BackfillOptions(Ranges.atLeast("maxRoundTripMillis", millis, 0), tolerance, arrivalMillis);
    }

    /**
     * Sets how far a rating may be from the match's, to either side.
     *
     * @param initial the distance when the slot falls vacant. It is 100.
     * @param perSecond how fast that widens. It is 10.
     * @param max where it stops. It is 400.
     */
    public BackfillOptions tolerance(double initial, double perSecond, double max) {
        Tolerance checked = new Tolerance(
                Ranges.atLeast("initial", initial, 0),
                Ranges.atLeast("perSecond", perSecond, 0),
                Ranges.atLeast("max", max, initial));
        return new BackfillOptions(maxRoundTripMillis, checked, arrivalMillis);
    }

    /** Sets how long a player who has accepted may take to arrive. It is 20 seconds. */
    public BackfillOptions arrivalMillis(long millis) {
        return new BackfillOptions(maxRoundTripMillis, tolerance, Ranges.positive("arrivalMillis", millis));
    }

    record Tolerance(double initial, double perSecond, double max) {
        double after(long vacantMillis) {
            return Math.min(max, initial + perSecond * (double) vacantMillis / 1000);
        }
    }
}
