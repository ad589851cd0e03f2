package dev.covey.net.internal.diagnostics;

import dev.covey.ecs.Figures;
import dev.covey.net.ClientStats;
import dev.covey.net.ComponentTraffic;
import dev.covey.net.RemoteClient;
import dev.covey.net.transport.Transport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tables of bandwidth that the plugins publish for tools. They cost nothing while nobody looks. */
public final class BandwidthTables {
    private static final long PERIOD_NANOS = 1_000_000_000;

    private final Transport clock;
    private final Map<String, Rate> rates = new HashMap<>();

    public BandwidthTables(Transport clock) {
        this.clock = clock;
    }

    public Figures clients(List<RemoteClient> clients) {
        return new Figures(
                "Client",
                List.of("Sent, bytes/s", "Received, bytes/s", "Round trip, ms", "Loss, %", "In view", "Missed inputs"),
                clients.stream()
                        .map(client -> Figures.row(
                                String.valueOf(client.id()),
                                rate("to " + client.id(), client.bytesSent()),
                                rate("from " + client.id(), client.bytesReceived()),
                                client.roundTrip().toNanos() / 1e6,
                                100 * client.loss(),
                                client.visibleCount(),
                                (double) client.missedInputs()))
                        .toList());
    }

    public Figures components(List<ComponentTraffic> types) {
        return new Figures(
                "Component",
                List.of("Sent, bytes/s", "Sent, bytes", "Clamped"),
                types.stream()
                        .filter(type -> type.bits() > 0)
                        .map(type -> Figures.row(
                                type.type().getSimpleName(),
                                rate(type.type().getName(), type.bits() / Byte.SIZE),
                                type.bits() / (double) Byte.SIZE,
                                (double) type.clamped()))
                        .toList());
    }

    public Figures connection(ClientStats stats) {
        return new Figures(
                "Peer",
                List.of(
                        "Received, bytes/s",
                        "Sent, bytes/s",
                        "Round trip, ms",
                        "Loss, %",
                        "Lead, ticks",
                        "Corrections"),
                List.of(Figures.row(
                        "Server",
                        rate("in", stats.bytesReceived()),
                        rate("out", stats.bytesSent()),
                        stats.roundTrip().toNanos() / 1e6,
                        100 * stats.loss(),
                        (double) stats.leadTicks(),
                        (double) stats.corrections())));
    }

    private double rate(String name, long total) {
        long now = clock.nanoTime();
        Rate last = rates.get(name);
        if (last == null || total < last.total()) {
            last = new Rate(now, total, 0);
        } else if (now - last.nanos() >= PERIOD_NANOS) {
            last = new Rate(now, total, (total - last.total()) * 1e9 / (now - last.nanos()));
        }
        rates.put(name, last);
        return last.perSecond();
    }

    private record Rate(long nanos, long total, double perSecond) {}
}
