package dev.covey.net.internal.diagnostics;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Turns counters into rates that all cover the same stretch of time, so that they can be added up. A stretch ends at the first
 * look after it has lasted a second.
 */
public final class RateWindow {
    private static final long PERIOD_NANOS = 1_000_000_000;

    private final LongSupplier clock;
    private final LongSupplier ticks;
    private final Supplier<Map<Object, LongSupplier>> counters;
    private final Map<Object, Double> rates = new HashMap<>();
    private Map<Object, Reading> start = Map.of();
    private boolean started;
    private long startNanos;
    private long startTick;
    private String note = "The first rates follow in a second.";

    public RateWindow(LongSupplier clock, LongSupplier ticks, Supplier<Map<Object, LongSupplier>> counters) {
        this.clock = clock;
        this.ticks = ticks;
        this.counters = counters;
    }

    public void advance() {
        long now = clock.getAsLong();
        if (started && now - startNanos < PERIOD_NANOS) {
            return;
        }
        Map<Object, Reading> end = new HashMap<>();
        counters.get().forEach((key, counter) -> end.put(key, new Reading(counter, counter.getAsLong())));
        if (started) {
            close(end, (now - startNanos) / 1e9);
        }
        started = true;
        start = end;
        startNanos = now;
        startTick = ticks.getAsLong();
    }

    public double rate(Object key) {
        return rates.getOrDefault(key, 0.0);
    }

    /** Adds up some rates, with those of counters that ended during the stretch. */
    public double sum(Predicate<Object> keys) {
        return rates.keySet().stream().filter(keys).mapToDouble(this::rate).sum();
    }

    /** Says which stretch the rates cover. */
    public String note() {
        return note;
    }

    private void close(Map<Object, Reading> end, double seconds) {
        rates.clear();
        end.forEach((key, reading) -> rates.put(key, reading.total() / seconds));
        start.forEach((key, before) -> {
            long total = end.getOrDefault(key, before).counter().getAsLong();
            // A counter that has fallen was started again, as a client's are when it reconnects.
            rates.put(key, (total < before.total() ? total : total - before.total()) / seconds);
        });
        note = String.format(
                Locale.ROOT,
                "Rates are means over the %.1f s from tick %,d to tick %,d.",
                seconds,
                startTick,
                ticks.getAsLong());
    }

    private record Reading(LongSupplier counter, long total) {}
}
