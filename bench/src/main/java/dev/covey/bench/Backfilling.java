package dev.covey.bench;

import dev.covey.net.backfill.BackfillSettings;
import dev.covey.net.backfill.BackfillTarget;
import dev.covey.net.backfill.InMemoryTicketQueue;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.Selection;
import dev.covey.net.backfill.Ticket;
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
    private static final long NOW = 1_000_000;
    private static final Comparator<Ticket> OLDEST =
            Comparator.comparingLong(Ticket::queuedAtMillis).thenComparing(Ticket::id);

    @Param({"covey", "covey-queue", "stream-min", "stream-sort"})
    String with = "";

    /** Newest first is the worst case, as age then rules out no ticket. */
    @Param({"shuffled", "newest-first"})
    String order = "";

    private final BackfillSettings settings = BackfillSettings.defaults();
    private final Match match = Match.casual("m", "s", "eu", "1.4", 3, 1500);
    private final BackfillTarget target = new BackfillTarget(match, true, true, NOW - 10_000);
    private final List<Ticket> tickets = new ArrayList<>();
    private final InMemoryTicketQueue queue = new InMemoryTicketQueue();

    @Setup
    public void fill() {
        Random random = new Random(7);
        for (int i = 0; i < TICKETS; i++) {
            Ticket ticket = Ticket.casual(
                    "t" + i,
                    random.nextInt(10) == 0 ? "1.3" : "1.4",
                    3,
                    1500 + 300 * random.nextGaussian(),
                    order.equals("shuffled") ? random.nextLong(NOW) : NOW - i,
                    Map.of("eu", random.nextDouble(200), "us", random.nextDouble(200)));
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
            case "covey" -> Selection.select(target, tickets, NOW, settings);
            case "covey-queue" -> Selection.select(target, queue.waiting(), NOW, settings);
            case "stream-min" -> new Selection.Chosen(qualifying().min(OLDEST).orElseThrow());
            default ->
                new Selection.Chosen(qualifying().sorted(OLDEST).findFirst().orElseThrow());
        };
    }

    private Stream<Ticket> qualifying() {
        double tolerance = settings.tolerance().after(NOW - target.vacantSinceMillis());
        return tickets.stream()
                .filter(ticket -> ticket.kind() == Ticket.Kind.CASUAL
                        && ticket.protocol() == match.protocol()
                        && Math.abs(ticket.rating() - match.rating()) <= tolerance
                        && ticket.build().equals(match.build())
                        && ticket.isWellFormed()
                        && isNear(ticket.roundTripMillis().get(match.region())));
    }

    private boolean isNear(@Nullable Double roundTrip) {
        return roundTrip != null && roundTrip <= settings.maxRoundTripMillis();
    }
}
