package dev.covey.net.internal.diagnostics;

import dev.covey.ecs.Figures;
import dev.covey.net.ClientStats;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The table that a client publishes for tools. It costs nothing while nobody looks. */
public final class ConnectionTable implements Supplier<Figures> {
    private static final String RECEIVED = "Received, bytes/s";
    private static final String SENT = "Sent, bytes/s";

    private final Supplier<ClientStats> source;
    private final RateWindow window;

    public ConnectionTable(LongSupplier clock, LongSupplier ticks, Supplier<ClientStats> source) {
        this.source = source;
        Map<Object, LongSupplier> counters = Map.of(
                RECEIVED,
                () -> source.get().bytesReceived(),
                SENT,
                () -> source.get().bytesSent());
        window = new RateWindow(clock, ticks, () -> counters);
    }

    @Override
    public Figures get() {
        window.advance();
        ClientStats stats = source.get();
        return new Figures(
                        "Peer",
                        List.of(RECEIVED, SENT, "Round trip, ms", "Loss, %", "Lead, ticks", "Corrections"),
                        List.of(Figures.row(
                                "Server",
                                window.rate(RECEIVED),
                                window.rate(SENT),
                                stats.roundTrip().toNanos() / 1e6,
                                100 * stats.loss(),
                                (double) stats.leadTicks(),
                                (double) stats.corrections())))
                .withNote(window.note());
    }
}
