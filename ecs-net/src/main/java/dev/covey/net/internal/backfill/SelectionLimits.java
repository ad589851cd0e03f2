package dev.covey.net.internal.backfill;

/** How near to a match a ticket must be, as {@code BackfillOptions} describes it. */
public record SelectionLimits(
        double maxRoundTripMillis, double initialTolerance, double tolerancePerSecond, double maxTolerance) {
    double toleranceAfter(long vacantMillis) {
        return Math.min(maxTolerance, initialTolerance + tolerancePerSecond * (double) vacantMillis / 1000);
    }
}
