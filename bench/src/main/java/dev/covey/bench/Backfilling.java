package dev.covey.bench;

import dev.covey.net.backfill.BackfillOptions;
import dev.covey.net.backfill.BackfillTarget;
import dev.covey.net.backfill.InMemoryTicketQueue;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.Selection;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One selection among 100,000 tickets, beside a stream that filters by the same rules and takes the least or sorts. */
@State(Scope.Benchmark)
public class Backfilling {
    private static final int TICKETS = 100_000;
    private static final double TOLERANCE = 200;
    private static final double MAX_ROUND_TRIP_MILLIS = 100;
    private static final long NOW = 1_000_000;
    private static final Comparator<Ticket> OLDEST =
            Comparator.comparingLong(Ticket::queuedAtMillis).thenComparing(Ticket::id);

    @Param({"covey", "covey-queue", "stream-min", "stream-sort"})
    String with = "";

    /** Newest first is the worst case, as age then rules out no ticket. */
    @Param({"shuffled", "newest-first"})
    String order = "";

    private final BackfillOptions options =
            BackfillOptions.defaults().maxRoundTripMillis(MAX_ROUND_TRIP_MILLIS).tolerance(TOLERANCE, 0, TOLERANCE);
    private final Match match = Match.casual("m", new Version("1.4", 3), 1500, "s", "eu");
    private final BackfillTarget target = new BackfillTarget(match, true, true, NOW - 10_000);
    private final List<Ticket> tickets = new ArrayList<>();
    private final InMemoryTicketQueue queue = new InMemoryTicketQueue();

    @Setup
    public void fill() {
        Random random = new Random(7);
        for (int i = 0; i < TICKETS; i++) {
            Version version = new Version(random.nextInt(10) == 0 ? "1.3" : "1.4", 3);
            double rating = 1500 + 300 * random.nextGaussian();
            long queuedAt = order.equals("shuffled") ? random.nextLong(NOW) : NOW - i;
            Map<String, Double> roundTrips = Map.of("eu", random.nextDouble(200), "us", random.nextDouble(200));
            Ticket ticket = Ticket.casual("t" + i, version, rating, roundTrips, queuedAt);
            tickets.add(ticket);
            queue.add(ticket);
        }
        if (!select().equals(new Selection.Chosen(qualifying().min(OLDEST).orElseThrow()))) {
            throw new IllegalStateException(with + " chooses another ticket");
        }
    }

    @Benchmark
    public Selection select() {
        return switch (with) {
            case "covey" -> Selection.select(target, tickets, NOW, options);
            case "covey-queue" -> Selection.select(target, queue.waiting(), NOW, options);
            case "stream-min" -> new Selection.Chosen(qualifying().min(OLDEST).orElseThrow());
            default ->
                new Selection.Chosen(qualifying().sorted(OLDEST).findFirst().orElseThrow());
        };
    }

    private Stream<Ticket> qualifying() {
        return tickets.stream()
                .filter(ticket -> ticket.kind() == Ticket.Kind.CASUAL
                        && Math.abs(ticket.rating() - match.rating()) <= TOLERANCE
                        && ticket.version().equals(match.version())
                        && ticket.isWellFormed()
                        && isNear(ticket.roundTripMillis().get(match.region())));
    }

    private boolean isNear(@Nullable Double roundTrip) {
        return roundTrip != null && roundTrip <= MAX_ROUND_TRIP_MILLIS;
    }
}
