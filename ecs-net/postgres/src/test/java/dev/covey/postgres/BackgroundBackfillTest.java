package dev.covey.postgres;

import static dev.covey.postgres.PostgresServer.await;
import static dev.covey.postgres.Queues.VERSION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.backfill.Acceptance;
import dev.covey.net.backfill.BackfillEvent;
import dev.covey.net.backfill.BackfillEvent.Kind;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.MatchState;
import dev.covey.net.backfill.Ticket;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BackgroundBackfillTest {
    private static final Ticket ANN = Queues.ticket("ann");
    private static final MatchState KICKOFF = new MatchState(true, List.of(), 0);
    private static final MatchState PLAY = new MatchState(false, List.of(), 0);

    @RegisterExtension
    final Queues queues = new Queues();

    private final List<Kind> heard = new ArrayList<>();
    private PostgresTicketQueue queue;
    private BackgroundBackfill backfill;

    @BeforeEach
    void offerASlot() {
        DataSource pool = queues.pool;
        long now = 0;
        // snippet: postgres
        queue = PostgresTicketQueue.open(pool); // Once in each process.
        queue.add(ANN); // In the lobby's process, as a rule.

        backfill = queue.backfill(Match.casual("match-9", VERSION, 1500, "server-2", "eu"));
        backfill.vacate(3, 1, now); // From here on, as with a Backfill.
        // snippet: end
        playUntil(KICKOFF, () -> heard.contains(Kind.OFFERED));
    }

    @AfterEach
    void closeTheQueue() {
        if (queue != null) {
            queue.close();
        }
    }

    @Test
    void ticksGoOnWhileTheDatabaseIsDownAndThePlayerIsSeatedAfterwards() {
        CompletableFuture<Acceptance> answer;
        PostgresServer.get().crash();
        try {
            answer = backfill.accept("ann", 0).toCompletableFuture();
            backfill.arrive("ann", 0);
            playUntil(KICKOFF, () -> backfill.failure().isPresent());
            assertThat(answer).isNotDone();
        } finally {
            PostgresServer.get().start();
        }
        playUntil(KICKOFF, () -> heard.contains(Kind.SEATED));
        assertThat(answer).isCompletedWithValue(Acceptance.CLAIMED);
        assertThat(heard).containsExactly(Kind.OFFERED, Kind.SEATED);
        assertThat(queue.size()).isZero();
    }

    @Test
    void aSeatingThatMissesItsKickoffWaitsForTheNext() throws SQLException {
        consumeSlowly();
        backfill.update(0, PLAY).forEach(this::hear);
        assertThat(heard).containsExactly(Kind.OFFERED);
        playUntil(KICKOFF, () -> heard.contains(Kind.SEATED));
    }

    @Test
    void aTicketThatWasConsumedTooLateForItsMatchWaitsAgain() throws SQLException {
        consumeSlowly();
        backfill.close();
        backfill.update(0, KICKOFF).forEach(this::hear);
        queue.close();
        assertThat(heard).containsExactly(Kind.OFFERED, Kind.WITHDRAWN);
        assertThat(queue.waiting()).containsExactly(ANN);
    }

    @Test
    void aPlayerWhoLeavesMeanwhileKeepsTheTicketAndTheSlotIsOfferedAgain() throws SQLException {
        consumeSlowly();
        assertThat(backfill.decline("ann")).isTrue();
        playUntil(KICKOFF, () -> heard.size() > 1);
        assertThat(heard).containsExactly(Kind.OFFERED, Kind.OFFERED);
        assertThat(queue.waiting()).containsExactly(ANN);
    }

    /** Plays on while the database sits on the statement that consumes her ticket, until after the kickoff. */
    private void consumeSlowly() throws SQLException {
        try (Connection blocker = queues.pool.getConnection();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("LOCK covey_seatings");
            backfill.accept("ann", 0);
            backfill.arrive("ann", 0);
            playUntil(
                    KICKOFF,
                    () -> !queues.sql("SELECT pid FROM pg_locks WHERE NOT granted")
                            .isEmpty());
            backfill.update(0, PLAY).forEach(this::hear);
            blocker.commit();
        }
        await("the ticket to be consumed", () -> queue.size() == 0);
    }

    private void playUntil(MatchState state, BooleanSupplier condition) {
        await("the backfill", () -> {
            backfill.update(0, state).forEach(this::hear);
            return condition.getAsBoolean();
        });
    }

    private void hear(BackfillEvent event) {
        heard.add(event.kind());
    }
}
