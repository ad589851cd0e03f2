package dev.covey.net.backfill;

import dev.covey.ecs.error.Ranges;
import dev.covey.net.internal.backfill.SelectionLimits;

/** Who is close enough to a match, and how long to wait for them. It is a value: each method returns a new one. */
public final class BackfillOptions {
    private static final BackfillOptions DEFAULTS = new BackfillOptions(new SelectionLimits(100, 100, 10, 400), 20_000);

    final SelectionLimits limits;
    final long arrivalMillis;

    private BackfillOptions(SelectionLimits limits, long arrivalMillis) {
        this.limits = limits;
        this.arrivalMillis = arrivalMillis;
    }

    /** Returns the defaults. */
    public static BackfillOptions defaults() {
        return DEFAULTS;
    }

    /** Sets the highest round trip to the server's region. It is 100 ms. */
    public BackfillOptions maxRoundTripMillis(double millis) {
        return new BackfillOptions(
                new SelectionLimits(
                        atLeast("maxRoundTripMillis", millis, 0),
                        limits.initialTolerance(),
                        limits.tolerancePerSecond(),
                        limits.maxTolerance()),
                arrivalMillis);
    }

    /**
     * Sets how far a rating may be from the match's, to either side.
     *
     * @param initial the distance when the slot falls vacant. It is 100.
     * @param perSecond how fast that widens. It is 10.
     * @param max where it stops. It is 400.
     */
    public BackfillOptions tolerance(double initial, double perSecond, double max) {
        SelectionLimits checked = new SelectionLimits(
                limits.maxRoundTripMillis(),
                atLeast("initial", initial, 0),
                atLeast("perSecond", perSecond, 0),
                atLeast("max", max, initial));
        return new BackfillOptions(checked, arrivalMillis);
    }

    /** Sets how long a player who has accepted may take to arrive. It is 20 seconds. */
    public BackfillOptions arrivalMillis(long millis) {
        return new BackfillOptions(limits, Ranges.positive("arrivalMillis", millis));
    }

    private static double atLeast(String name, double value, double min) {
        if (!Double.isFinite(value) || value < min) {
            throw new IllegalArgumentException(name + "=" + value + " is not a finite number of at least " + min);
        }
        return value;
    }
}
