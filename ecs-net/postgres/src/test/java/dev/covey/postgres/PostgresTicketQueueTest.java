package dev.covey.postgres;

import static dev.covey.postgres.PostgresServer.await;
import static dev.covey.postgres.Queues.VERSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.contract.TicketQueueContract;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import dev.covey.net.backfill.BackfillOptions;
import dev.covey.net.backfill.BackfillTarget;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.Selection;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue;
import dev.covey.net.backfill.TicketQueue.Seat;
import dev.covey.net.backfill.TicketSearch;
import dev.covey.net.backfill.Version;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PostgresTicketQueueTest extends TicketQueueContract {
    private static final Ticket ANN = Queues.ticket("ann");
    private static final Ticket BOB = Queues.ticket("bob");
    private static final Seat SEAT = new Seat("m", 0);

    @RegisterExtension
    final Queues queues = new Queues();

    @Override
    protected TicketQueue queueOf(List<Ticket> tickets) {
        return queues.open(tickets.toArray(Ticket[]::new));
    }

    @Test
    void aDeadServersClaimRunsOutAndItCannotSeatTheTicket() {
        PostgresTicketQueue living = queues.open(ANN, BOB);
        PostgresTicketQueue dead = queues.open(queues.pool, Duration.ofMillis(200));
        dead.close();
        assertThat(dead.claim(ANN, SEAT)).isTrue();
        assertThat(dead.claim(BOB, new Seat("m", 1))).isTrue();
        await("the claims to run out", () -> living.waiting().size() == 2);

        assertThat(dead.consume(BOB, new Seat("m", 1))).as("unclaimed").isFalse();
        assertThat(living.claim(ANN, new Seat("m", 1))).isTrue();
        assertThat(living.release(ANN, new Seat("m", 1))).isTrue();
        assertThat(living.claim(ANN, SEAT)).isTrue();
        assertThat(dead.consume(ANN, SEAT)).as("claimed again for that seat").isFalse();
        assertThat(living.consume(ANN, SEAT)).isTrue();
    }

    @Test
    void aLivingServerRenewsItsClaims() {
        PostgresTicketQueue queue = queues.open(queues.pool, Duration.ofSeconds(4));
        queue.add(ANN);
        queue.claim(ANN, SEAT);
        String until = "SELECT claimed_until FROM covey_tickets";
        List<String> first = queues.sql(until);
        await("a renewal", () -> !queues.sql(until).equals(first));
        assertThat(queue.consume(ANN, SEAT)).isTrue();
    }

    @Test
    void aCallWhoseAnswerWasLostCanBeRepeatedOrUndone() {
        AtomicInteger untilLoss = new AtomicInteger();
        PostgresTicketQueue queue = queues.open(losingAnswers(untilLoss), Queues.LONG_LEASE);
        queue.add(ANN);
        untilLoss.set(2);
        assertThatThrownBy(() -> queue.claim(ANN, SEAT)).isInstanceOf(CoveyException.class);
        assertThat(queue.waiting()).isEmpty();
        assertThat(queue.claim(ANN, SEAT)).isTrue();

        untilLoss.set(1);
        assertThatThrownBy(() -> queue.consume(ANN, SEAT)).isInstanceOf(CoveyException.class);
        assertThat(queue.size()).isZero();
        assertThat(queue.release(ANN, SEAT)).isTrue();
        assertThat(queue.candidates(new TicketSearch(VERSION, "eu", 30, 1500, 0, Set.of())))
                .containsExactly(ANN);

        queue.claim(ANN, SEAT);
        untilLoss.set(1);
        assertThatThrownBy(() -> queue.consume(ANN, SEAT)).isInstanceOf(CoveyException.class);
        assertThat(queue.consume(ANN, SEAT)).isTrue();
        assertThat(queue.release(ANN, SEAT)).isFalse();
        assertThat(queue.size()).isZero();
    }

    @Test
    void anyTextStaysText() {
        PostgresTicketQueue queue = queues.open();
        for (String text :
                List.of("'); DROP TABLE covey_tickets; --", "a\0b", "\ud800", "{\"\\?$1}", "\uffff".repeat(256))) {
            Version version = new Version(text, -1);
            Ticket ticket = Ticket.casual(text, version, -0.0, Map.of(text, 0.0), Long.MIN_VALUE);
            assertThat(List.of(queue.add(ticket), queue.add(ticket))).containsExactly(true, false);
            assertThat(queue.candidates(new TicketSearch(version, text, 0, 0, 0, Set.of())))
                    .containsExactly(ticket);
            assertThat(queue.candidates(new TicketSearch(version, text, 0, 0, 0, Set.of(text))))
                    .isEmpty();
            assertThat(queue.claim(ticket, new Seat(text, 0))).isTrue();
            assertThat(queue.cancel(text)).isTrue();
            assertThat(queue.consume(ticket, new Seat(text, 0))).isFalse();
        }
        assertThatThrownBy(() -> queue.add(Queues.ticket("a".repeat(257)))).hasMessageContaining("id length=257");
    }

    @Test
    void aSearchFindsWhatSelectionWouldAmongAllTickets() {
        Random random = new Random(1);
        List<Ticket> tickets = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            tickets.add(new Ticket(
                    List.of("a", "B", "\uffee", "\ud83d\ude00").get(random.nextInt(4)) + i,
                    Ticket.Kind.values()[random.nextInt(5) % 3],
                    new Version("1.4", 3 + random.nextInt(2)),
                    (random.nextInt(60) - 30) * 0.1,
                    Map.of(random.nextBoolean() ? "eu" : "us", 98.0 + random.nextInt(4)),
                    random.nextInt(3)));
        }
        TicketQueue queue = queueOf(tickets);
        for (int i = 0; i < 500; i++) {
            Match match = Match.casual("m", VERSION, (random.nextInt(60) - 30) * 0.1, "s", "eu");
            double tolerance = random.nextInt(8) * 0.1;
            Selection expected = Selection.select(
                    new BackfillTarget(match, true, true, 0),
                    tickets,
                    0,
                    BackfillOptions.defaults().tolerance(tolerance, 0, tolerance));
            assertThat(queue.candidates(new TicketSearch(VERSION, "eu", 100, match.rating(), tolerance, Set.of())))
                    .isEqualTo(expected instanceof Selection.Chosen chosen ? List.of(chosen.ticket()) : List.of());
        }
    }

    @Test
    void tablesOfAnotherVersionAreRefused() {
        queues.open();
        queues.sql("UPDATE covey_queue SET version = 2");
        assertThatThrownBy(queues::open)
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("version=2");
    }

    /** Returns the pool, with a statement that commits and then throws when the counter reaches zero. */
    private DataSource losingAnswers(AtomicInteger untilLoss) {
        ClassLoader loader = getClass().getClassLoader();
        return (DataSource) Proxy.newProxyInstance(loader, new Class<?>[] {DataSource.class}, (source, get, none) -> {
            Connection real = queues.pool.getConnection();
            return Proxy.newProxyInstance(loader, new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
                Object result = method.invoke(real, arguments);
                if (method.getName().equals("close") && untilLoss.decrementAndGet() == 0) {
                    throw new SQLException("The connection broke.");
                }
                return result;
            });
        });
    }
}
