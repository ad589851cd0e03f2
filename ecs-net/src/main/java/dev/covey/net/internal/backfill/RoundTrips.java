package dev.covey.net.internal.backfill;

import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A ticket's round trips, checked once when they are copied, so that selection need not walk them with an iterator. */
public final class RoundTrips extends AbstractMap<String, Double> {
    private final Map<String, Double> byRegion;
    private final boolean plausible;

    private RoundTrips(Map<String, Double> given) {
        byRegion = Map.copyOf(given);
        plausible = byRegion.values().stream().allMatch(millis -> Double.isFinite(millis) && millis >= 0);
    }

    public static RoundTrips copyOf(Map<String, Double> given) {
        return given instanceof RoundTrips same ? same : new RoundTrips(given);
    }

    public boolean arePlausible() {
        return plausible;
    }

    @Override
    public @Nullable Double get(Object region) {
        return byRegion.get(region);
    }

    @Override
    public Set<Entry<String, Double>> entrySet() {
        return byRegion.entrySet();
    }
}
