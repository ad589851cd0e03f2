package dev.covey.postgres;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.Ranges;
import dev.covey.net.backfill.BackfillOptions;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue;
import dev.covey.net.backfill.TicketSearch;
import dev.covey.postgres.internal.Database;
import dev.covey.postgres.internal.Errands;
import dev.covey.postgres.internal.HeldClaims;
import dev.covey.postgres.internal.QueueSchema;
import dev.covey.postgres.internal.TicketTable;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;

/**
 * One queue for the matches of many servers. A process opens it once, and any thread may use it.
 *
 * <p>Its methods wait for the database, and throw a {@link CoveyException} if that fails. They can then be repeated. A game's
 * thread uses {@link #backfill}, which never waits.
 *
 * <p>A claim is a lease by the database's clock, which this object renews. So the claims of a dead server run out.
 */
public final class PostgresTicketQueue implements TicketQueue, AutoCloseable {
    private static final Duration DEFAULT_LEASE = Duration.ofSeconds(30);
    private static final int RENEWALS_PER_LEASE = 4;
    private static final int WORKERS = 4;

    final TicketTable table;
    final HeldClaims claims;
    // Renewals have their own thread, so that slow searches cannot cost a claim.
    private final ScheduledExecutorService renewer = daemons(1);
    private final ScheduledExecutorService workers = daemons(WORKERS);

    @SuppressWarnings("FutureReturnValueIgnored") // The renewal ends with its executor.
    private PostgresTicketQueue(Database database, long leaseMillis) {
        table = new TicketTable(database, leaseMillis);
        claims = new HeldClaims(table);
        long period = leaseMillis / RENEWALS_PER_LEASE;
        renewer.scheduleWithFixedDelay(this::renew, period, period, TimeUnit.MILLISECONDS);
    }

    /** Opens the queue with a lease of 30 seconds. */
    public static PostgresTicketQueue open(DataSource source) {
        return open(source, DEFAULT_LEASE);
    }

    /**
     * Opens the queue in the connections' current schema, and creates its tables if they are missing.
     *
     * @param source should be a pool, as each statement takes a connection
     * @param lease how long a claim outlives its server, from 100 ms to an hour
     * @throws ConfigurationException if the tables are of another version
     */
    public static PostgresTicketQueue open(DataSource source, Duration lease) {
        Ranges.within("lease", lease, Duration.ofMillis(100), Duration.ofHours(1));
        Database database = new Database(Objects.requireNonNull(source, "source"));
        QueueSchema.require(database);
        return new PostgresTicketQueue(database, lease.toMillis());
    }

    /** Returns a match's backfill, with the default options. */
    public BackgroundBackfill backfill(Match match) {
        return backfill(match, BackfillOptions.defaults());
    }

    /** Returns a match's backfill, which talks to the database on this queue's threads. */
    public BackgroundBackfill backfill(Match match, BackfillOptions options) {
        return new BackgroundBackfill(match, this, options, new Errands(workers));
    }

    /** Adds a ticket that is {@linkplain Ticket#requireQueueable queueable}. Returns false if its id is waiting or claimed. */
    public boolean add(Ticket ticket) {
        ticket.requireQueueable();
        return table.add(ticket);
    }

    /** Removes a ticket and its claim, so that it is not seated. Returns false if there is none. */
    public boolean cancel(String ticketId) {
        return table.cancel(ticketId);
    }

    /** Counts the tickets, waiting or claimed. */
    public long size() {
        return table.size();
    }

    /** Reads every waiting ticket. Backfill uses {@link #candidates} instead. */
    @Override
    public List<Ticket> waiting() {
        return table.waiting();
    }

    @Override
    public List<Ticket> candidates(TicketSearch search) {
        return table.best(search);
    }

    @Override
    public boolean claim(Ticket ticket, Seat seat) {
        return ticket.isWellFormed() && claims.claim(ticket, seat);
    }

    @Override
    public boolean release(Ticket ticket, Seat seat) {
        return claims.release(ticket, seat);
    }

    @Override
    public boolean consume(Ticket ticket, Seat seat) {
        return claims.consume(ticket, seat).isPresent();
    }

    /** Waits up to 10 seconds for what closed backfills have left to do, and ends its threads. Remaining claims run out. */
    @Override
    public void close() {
        workers.shutdown();
        try {
            workers.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            workers.shutdownNow();
            renewer.shutdownNow();
        }
    }

    private void renew() {
        try {
            claims.maintain();
        } catch (CoveyException e) {
            System.getLogger("dev.covey.postgres")
                    .log(System.Logger.Level.WARNING, () -> "Claims cannot be renewed for now. " + e.getMessage());
        }
    }

    private static ScheduledExecutorService daemons(int count) {
        return Executors.newScheduledThreadPool(count, task -> {
            Thread thread = new Thread(task, "covey-ticket-queue");
            thread.setDaemon(true);
            return thread;
        });
    }
}
