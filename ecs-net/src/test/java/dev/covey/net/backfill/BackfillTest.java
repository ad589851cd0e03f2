package dev.covey.net.backfill;

import static dev.covey.net.backfill.Tickets.MATCH;
import static dev.covey.net.backfill.Tickets.VERSION;
import static dev.covey.net.backfill.Tickets.ticket;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.ConfigurationException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackfillTest {
    private static final MatchState KICKOFF = new MatchState(true, List.of(2, 1), 90_000);
    private static final MatchState RUNNING = new MatchState(false, List.of(2, 1), 80_000);

    private final InMemoryTicketQueue queue = new InMemoryTicketQueue();
    private final Backfill backfill = new Backfill(MATCH, queue);

    @BeforeEach
    void queueTwoPlayersAndVacateASlot() {
        queue.add(ticket("ann", 1));
        queue.add(ticket("bob", 2));
        backfill.vacate(3, 1, 0);
    }

    @Test
    void anOfferWaitsForAKickoffShowsTheMatchAndClaimsNothing() {
        assertThat(update(0, RUNNING)).isEmpty();
        assertThat(backfill.update(5, KICKOFF))
                .containsExactly(new BackfillEvent(
                        BackfillEvent.Kind.OFFERED,
                        new Offer("ann", "m1", "server-7", 1, 3, List.of(2, 1), 90_000, 10_005)));
        assertThat(update(1000, KICKOFF)).isEmpty();
        assertThat(queue.waiting()).hasSize(2);
    }

    @Test
    void aPlayerWhoArrivesInMidPlayIsSeatedOnceAtTheNextKickoff() {
        update(0, KICKOFF);
        assertThat(backfill.arrive("ann", 1)).as("before accepting").isFalse();
        assertThat(backfill.accept("bob", 1)).isEqualTo(Acceptance.NO_OFFER);
        assertThat(backfill.accept("ann", 9_999)).isEqualTo(Acceptance.CLAIMED);
        assertThat(update(10_000, KICKOFF)).as("before arriving").isEmpty();
        assertThat(backfill.arrive("ann", 29_998)).isTrue();
        assertThat(backfill.accept("ann", 29_999)).isEqualTo(Acceptance.CLAIMED);
        assertThat(update(500_000, RUNNING)).isEmpty();
        assertThat(update(500_001, KICKOFF)).containsExactly("SEATED ann 3");
        assertThat(update(600_000, KICKOFF)).isEmpty();
        assertThat(queue.size()).isOne();
    }

    @Test
    void decliningAndIgnoringCostNothingAndTheNextIsAsked() {
        queue.add(ticket("cy", 3));
        update(0, KICKOFF);
        assertThat(backfill.decline("ann")).isTrue();
        assertThat(backfill.decline("ann")).isFalse();
        assertThat(update(1, KICKOFF)).containsExactly("OFFERED bob 3");
        assertThat(update(10_000, KICKOFF)).isEmpty();
        assertThat(backfill.accept("bob", 10_001)).isEqualTo(Acceptance.NO_OFFER);
        assertThat(update(10_001, KICKOFF)).containsExactly("EXPIRED bob 3", "OFFERED cy 3");
        assertThat(queue.waiting()).containsExactlyInAnyOrder(ticket("ann", 1), ticket("bob", 2), ticket("cy", 3));
        assertThat(firstOfferOf(other()).ticketId()).isEqualTo("ann");
    }

    @Test
    void aMatchAsksAgainAfterAMinute() {
        queue.cancel("bob");
        update(0, KICKOFF);
        assertThat(update(10_000, KICKOFF)).containsExactly("EXPIRED ann 3");
        assertThat(update(69_999, KICKOFF)).isEmpty();
        update(69_999, RUNNING);
        assertThat(update(70_000, KICKOFF)).containsExactly("OFFERED ann 3");
    }

    @Test
    void aNoShowFreesTheSlotHoweverOftenTheyAccept() {
        update(0, KICKOFF);
        backfill.accept("ann", 100);
        backfill.accept("ann", 9000);
        assertThat(update(20_099, KICKOFF)).isEmpty();
        assertThat(backfill.arrive("ann", 20_100)).isFalse();
        assertThat(update(20_100, KICKOFF)).containsExactly("NO_SHOW ann 3", "OFFERED bob 3");
        assertThat(backfill.accept("bob", 20_101)).isEqualTo(Acceptance.CLAIMED);
        assertThat(queue.waiting()).containsExactly(ticket("ann", 1));
    }

    @Test
    void twoSlotsGoToTwoPlayersTheLongestVacantFirst() {
        backfill.vacate(0, 0, 5);
        backfill.vacate(3, 1, 6);
        assertThat(update(10, KICKOFF)).containsExactly("OFFERED ann 3", "OFFERED bob 0");
    }

    @Test
    void ofTwoMatchesThatAskOnePlayerOnlyOneGetsThem() {
        Backfill other = other();
        update(0, KICKOFF);
        assertThat(other.accept(firstOfferOf(other).ticketId(), 1)).isEqualTo(Acceptance.CLAIMED);
        assertThat(backfill.accept("ann", 1)).isEqualTo(Acceptance.UNAVAILABLE);
        assertThat(update(2, KICKOFF)).containsExactly("OFFERED bob 3");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aSlotThatIsTakenOtherwiseIsWithdrawnAtAnyStep(int steps) {
        update(0, KICKOFF);
        assertThat(steps < 1 || backfill.accept("ann", 1) == Acceptance.CLAIMED).isTrue();
        assertThat(steps < 2 || backfill.arrive("ann", 1)).isTrue();
        backfill.occupy(3);
        assertThat(backfill.accept("ann", 2)).isEqualTo(Acceptance.NO_OFFER);
        assertThat(update(2, KICKOFF)).containsExactly("WITHDRAWN ann 3");
        assertThat(queue.waiting()).hasSize(2);
    }

    @Test
    void aPlayerWhoLeavesOrCancelsAfterArrivingIsNotSeated() {
        update(0, KICKOFF);
        backfill.accept("ann", 1);
        backfill.arrive("ann", 1);
        backfill.decline("ann");
        assertThat(update(2, KICKOFF)).containsExactly("OFFERED bob 3");
        backfill.accept("bob", 3);
        backfill.arrive("bob", 3);
        queue.cancel("bob");
        assertThat(update(4, KICKOFF)).containsExactly("WITHDRAWN bob 3");
        assertThat(queue.waiting()).containsExactly(ticket("ann", 1));
    }

    @Test
    void closingGivesClaimsBackAndEndsAllOffers() {
        update(0, KICKOFF);
        backfill.accept("ann", 1);
        backfill.close();
        backfill.vacate(1, 0, 2);
        assertThat(queue.waiting()).hasSize(2);
        assertThat(update(2, KICKOFF)).containsExactly("WITHDRAWN ann 3");
    }

    @Test
    void aRankedMatchAsksNobodyAndAnInvalidOneIsRefused() {
        Backfill ranked = new Backfill(new Match("m2", Match.RANKED, VERSION, 1500, "s", "eu"), queue);
        ranked.vacate(0, 0, 0);
        assertThat(ranked.update(0, KICKOFF)).isEmpty();
        assertThatThrownBy(() -> new Backfill(Tickets.match(""), queue))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("no id");
    }

    @Test
    void aLongKickoffFindsAPlayerOnceTheToleranceHasWidened() {
        queue.cancel("ann");
        queue.cancel("bob");
        queue.add(ticket("ace", -999_999, 1650, Map.of("eu", 30.0)));
        assertThat(update(4_750, KICKOFF)).isEmpty();
        backfill.vacate(3, 1, 4_900);
        assertThat(update(5_000, KICKOFF)).containsExactly("OFFERED ace 3");
    }

    @Test
    void aQueueThatThrowsLosesNoEvent() {
        AtomicInteger searches = new AtomicInteger();
        TicketQueue flaky = (TicketQueue) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {TicketQueue.class}, (proxy, method, arguments) -> {
                    if (searches.incrementAndGet() == 2) {
                        throw new IllegalStateException("down");
                    }
                    return method.invoke(queue, arguments);
                });
        Backfill patient = new Backfill(MATCH, flaky);
        patient.vacate(0, 0, 0);
        patient.vacate(1, 1, 0);
        assertThatThrownBy(() -> patient.update(0, KICKOFF)).hasMessage("down");
        assertThat(patient.update(0, KICKOFF))
                .extracting(event -> event.offer().ticketId())
                .containsExactly("ann", "bob");
    }

    @Test
    void aMissingTimeIsRefusedWhetherOrNotThereIsAnOffer() {
        long missing = BackfillTarget.NO_TIME;
        update(0, KICKOFF);
        for (String ticketId : List.of("ann", "nobody")) {
            assertThatThrownBy(() -> backfill.accept(ticketId, missing)).hasMessageContaining("time is missing");
            assertThatThrownBy(() -> backfill.arrive(ticketId, missing)).hasMessageContaining("time is missing");
        }
        assertThatThrownBy(() -> backfill.vacate(3, 1, missing)).hasMessageContaining("time is missing");
        assertThatThrownBy(() -> backfill.update(missing, RUNNING)).hasMessageContaining("time is missing");
    }

    private Backfill other() {
        Backfill other = new Backfill(Tickets.match("m2"), queue);
        other.vacate(0, 0, 0);
        return other;
    }

    private static Offer firstOfferOf(Backfill match) {
        return match.update(0, KICKOFF).get(0).offer();
    }

    private List<String> update(long nowMillis, MatchState state) {
        return backfill.update(nowMillis, state).stream()
                .map(event -> event.kind() + " " + event.offer().ticketId() + " "
                        + event.offer().slot())
                .toList();
    }
}
