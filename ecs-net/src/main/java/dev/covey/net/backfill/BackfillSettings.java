package dev.covey.net.backfill;

import dev.covey.ecs.error.ConfigurationException;
import java.util.Objects;

/**
 * Who is close enough, and how long to wait for them. A value out of range is a {@link ConfigurationException}.
 *
 * @param maxRoundTripMillis the highest round trip to the server's region
 * @param tolerance how far a rating may be from the match's
 * @param arrivalMillis how long a player who accepted has to arrive
 */
public record BackfillSettings(double maxRoundTripMillis, Tolerance tolerance, long arrivalMillis) {
    private static final BackfillSettings DEFAULTS = new BackfillSettings(100, new Tolerance(100, 10, 400), 20_000);

    /** Checks the ranges. */
    public BackfillSettings {
        Objects.requireNonNull(tolerance, "tolerance");
        atLeast("maxRoundTripMillis", maxRoundTripMillis, 0);
        atLeast("arrivalMillis", (double) arrivalMillis, 1);
    }

    /** Returns a ceiling of 100 ms, a tolerance of 100 that widens by 10 a second up to 400, and 20 seconds to arrive. */
    public static BackfillSettings defaults() {
        return DEFAULTS;
    }

    /** Returns these settings with another ceiling. */
    public BackfillSettings withMaxRoundTripMillis(double millis) {
        return new BackfillSettings(millis, tolerance, arrivalMillis);
    }

    /** Returns these settings with another {@link Tolerance}. */
    public BackfillSettings withTolerance(double initial, double perSecond, double max) {
        return new BackfillSettings(maxRoundTripMillis, new Tolerance(initial, perSecond, max), arrivalMillis);
    }

    /** Returns these settings with another time to arrive. */
    public BackfillSettings withArrivalMillis(long millis) {
        return new BackfillSettings(maxRoundTripMillis, tolerance, millis);
    }

    private static void atLeast(String name, double value, double least) {
        if (!Double.isFinite(value) || value < least) {
            throw new ConfigurationException(
                    "The backfill setting " + name + "=" + value + " must be finite and at least " + least + ".");
        }
    }

    /**
     * A rating tolerance that widens evenly while a slot is vacant.
     *
     * @param initial its width to either side when the slot falls vacant
     * @param perSecond how fast it widens
     * @param max where it stops
     */
    public record Tolerance(double initial, double perSecond, double max) {
        /** Checks that it is finite and never narrows. */
        public Tolerance {
            atLeast("initial", initial, 0);
            atLeast("perSecond", perSecond, 0);
            atLeast("max", max, initial);
        }

        /** Returns the tolerance after a slot has been vacant for some time. A negative time counts as none. */
        public double after(long vacantMillis) {
            return Math.min(max, initial + perSecond * (double) Math.max(0, vacantMillis) / 1000);
        }
    }
}
