package dev.covey.postgres;

import com.zaxxer.hikari.HikariDataSource;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.Version;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test an empty schema, and closes the queues that it has opened there. */
final class Queues implements BeforeEachCallback, AfterEachCallback {
    static final Version VERSION = new Version("1.4", 3);
    static final Duration LONG_LEASE = Duration.ofMinutes(10);

    String url;
    HikariDataSource pool;

    private final List<PostgresTicketQueue> opened = new ArrayList<>();

    static Ticket ticket(String id) {
        return Ticket.casual(id, VERSION, 1500, Map.of("eu", 30.0), 7);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        url = PostgresServer.get().newSchema();
        pool = PostgresServer.pool(url);
    }

    PostgresTicketQueue open(Ticket... tickets) {
        PostgresTicketQueue queue = open(pool, LONG_LEASE);
        List.of(tickets).forEach(queue::add);
        return queue;
    }

    PostgresTicketQueue open(DataSource source, Duration lease) {
        PostgresTicketQueue queue = PostgresTicketQueue.open(source, lease);
        opened.add(queue);
        return queue;
    }

    List<String> sql(String text) {
        return PostgresServer.sql(url, text);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        opened.forEach(PostgresTicketQueue::close);
        if (pool != null) {
            pool.close();
        }
    }
}
