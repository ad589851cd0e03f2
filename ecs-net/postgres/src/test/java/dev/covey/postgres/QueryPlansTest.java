package dev.covey.postgres;

import static dev.covey.postgres.Queues.VERSION;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue.Seat;
import dev.covey.net.backfill.TicketSearch;
import dev.covey.net.backfill.Version;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reads the plans that the server really ran, which its {@code auto_explain} writes to the log. */
class QueryPlansTest {
    private static final String EXPLAINING = "&options=-c%20session_preload_libraries=auto_explain"
            + "%20-c%20auto_explain.log_min_duration=0%20-c%20auto_explain.log_analyze=on"
            + "%20-c%20auto_explain.log_buffers=on%20-c%20auto_explain.log_nested_statements=on";
    // The driver prepares a statement at its fifth use, and the server may keep one plan from five uses later.
    private static final int REPEATS = 12;
    private static final int MAX_PAGES = 400;

    @RegisterExtension
    final Queues queues = new Queues();

    @Test
    void everySelectionAmong100000TicketsReadsAFewPagesOfAnIndex() throws IOException {
        Ticket rare = Ticket.casual("rare", VERSION, 3000, Map.of("eu", 5.0), Long.MAX_VALUE);
        queues.open(Queues.ticket("ann"));
        // Copies of her row with other keys, as 100,000 calls would take long.
        queues.sql("""
                INSERT INTO covey_tickets (id, body) SELECT int4send(n), body FROM covey_tickets, generate_series(1, 100000) n;
                INSERT INTO covey_routes SELECT int4send(n), pool, n, 1000 + n * 7919 % 1000, 20 + n % 150
                FROM covey_routes, generate_series(1, 100000) n;
                ANALYZE covey_tickets, covey_routes""");
        Set<String> asked =
                IntStream.range(0, 40).mapToObj(n -> "\0" + (char) n).collect(Collectors.toSet());
        Map<String, TicketSearch> searches = Map.of(
                "many qualify", new TicketSearch(VERSION, "eu", 100, 1500, 100, Set.of()),
                "the oldest were asked", new TicketSearch(VERSION, "eu", 100, 1500, 400, asked),
                "a rare rating", new TicketSearch(VERSION, "eu", 100, 3000, 100, Set.of()),
                "no such rating", new TicketSearch(VERSION, "eu", 100, 0, 100, Set.of()),
                "few are near", new TicketSearch(VERSION, "eu", 10, 1500, 2000, Set.of()),
                "no such region", new TicketSearch(VERSION, "us", 100, 1500, 100, Set.of()),
                "no such version", new TicketSearch(new Version("2", 3), "eu", 100, 1500, 100, Set.of()));
        try (HikariDataSource explaining = PostgresServer.pool(queues.url + EXPLAINING);
                PostgresTicketQueue queue = PostgresTicketQueue.open(explaining, Queues.LONG_LEASE)) {
            queue.add(rare);
            for (Map.Entry<String, TicketSearch> search : searches.entrySet()) {
                requireIndex(search.getKey(), () -> queue.candidates(search.getValue()));
            }
            requireIndex("from claim to seat", () -> {
                Seat seat = new Seat("m", 0);
                assertThat(queue.claim(rare, seat) && queue.release(rare, seat)).isTrue();
                assertThat(queue.claim(rare, seat) && queue.consume(rare, seat) && queue.add(rare))
                        .isTrue();
            });
        }
    }

    private static void requireIndex(String what, Runnable calls) throws IOException {
        int start = PostgresServer.get().log().length();
        IntStream.range(0, REPEATS).forEach(repeat -> calls.run());
        String plans = PostgresServer.get().log().substring(start);
        assertThat(plans).as(what).containsPattern("Index (Only )?Scan").doesNotContain("Seq Scan");
        int pages = Pattern.compile("shared(?: hit=(\\d+))?(?: read=(\\d+))?")
                .matcher(plans)
                .results()
                .mapToInt(found -> count(found.group(1)) + count(found.group(2)))
                .max()
                .orElseThrow();
        System.out.println(what + ": pages=" + pages);
        assertThat(pages).as(what).isLessThan(MAX_PAGES);
    }

    private static int count(String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
