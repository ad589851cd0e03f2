package dev.covey.net.internal.server;

import static java.lang.Double.NaN;

import dev.covey.ecs.Figures;
import dev.covey.ecs.runtime.RuntimeType;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.diagnostics.RateWindow;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.player.ClientSession;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;

/** A server's two tables of bandwidth, which add up to the same total. They cost nothing while nobody looks. */
public final class BandwidthTables {
    private final Server server;
    private final List<StateType> types;
    private final RateWindow window;

    public BandwidthTables(LongSupplier clock, LongSupplier ticks, Server server, List<StateType> types) {
        this.server = server;
        this.types = types;
        window = new RateWindow(clock, ticks, this::counters);
    }

    public Figures clients() {
        window.advance();
        List<Figures.Row> rows = new ArrayList<>();
        Set<Object> listed = new HashSet<>();
        for (ClientSession session : server.sessions()) {
            Connection connection = session.connection();
            listed.add(new Sent(connection));
            listed.add(new Received(connection));
            rows.add(Figures.row(
                    String.valueOf(session.id()),
                    window.rate(new Sent(connection)),
                    window.rate(new Received(connection)),
                    connection.roundTripNanos() / 1e6,
                    100 * connection.loss(),
                    session.visibleCount(),
                    (double) session.missedInputs()));
        }
        double sent = window.sum(key -> key instanceof Sent && !listed.contains(key)) + unseen();
        double received = window.sum(key -> key instanceof Received && !listed.contains(key));
        if (sent + received > 0) {
            rows.add(Figures.row("Clients that have left", sent, received, NaN, NaN, NaN, NaN));
        }
        List<String> columns =
                List.of("Sent, bytes/s", "Received, bytes/s", "Round trip, ms", "Loss, %", "In view", "Missed inputs");
        return new Figures("Client", columns, rows).withTotals(0, 1, 5).withNote(window.note());
    }

    public Figures components() {
        window.advance();
        List<Figures.Row> rows = new ArrayList<>();
        for (StateType type : types) {
            if (server.bitsSent(type) > 0) {
                rows.add(Figures.row(
                        type.handle() instanceof RuntimeType
                                ? type.type().name()
                                : type.type().javaClass().getSimpleName(),
                        window.rate(type) / Byte.SIZE,
                        server.bitsSent(type) / (double) Byte.SIZE,
                        (double) server.clamped(type)));
            }
        }
        rows.add(Figures.row("The rest: headers, ids, messages", Math.max(0, toClients() - inFields()), 0, 0));
        return new Figures("Component", List.of("Sent, bytes/s", "Fields so far, bytes", "Clamped"), rows)
                .withTotals(0, 1, 2)
                .withNote(window.note());
    }

    private double toClients() {
        return window.sum(Sent.class::isInstance);
    }

    private double inFields() {
        return window.sum(StateType.class::isInstance) / Byte.SIZE;
    }

    // A client that came and went between two looks shows only in the fields that it was sent.
    private double unseen() {
        return Math.max(0, inFields() - toClients());
    }

    private Map<Object, LongSupplier> counters() {
        Map<Object, LongSupplier> counters = new HashMap<>();
        for (ClientSession session : server.sessions()) {
            Connection connection = session.connection();
            counters.put(new Sent(connection), connection::bytesSent);
            counters.put(new Received(connection), connection::bytesReceived);
        }
        types.forEach(type -> counters.put(type, () -> server.bitsSent(type)));
        return counters;
    }

    private record Sent(Connection connection) {}

    private record Received(Connection connection) {}
}
