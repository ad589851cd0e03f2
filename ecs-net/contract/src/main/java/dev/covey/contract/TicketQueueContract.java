package dev.covey.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.backfill.Acceptance;
import dev.covey.net.backfill.Backfill;
import dev.covey.net.backfill.BackfillEvent;
import dev.covey.net.backfill.Match;
import dev.covey.net.backfill.MatchState;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue;
import dev.covey.net.backfill.TicketQueue.Seat;
import dev.covey.net.backfill.TicketSearch;
import dev.covey.net.backfill.Version;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every {@link TicketQueue} has to do. Extend it in a JUnit 5 test of your own queue. */
public abstract class TicketQueueContract {
    private static final Version VERSION = new Version("1.4", 3);
    private static final Ticket ANN = ticket("ann", 1500);
    private static final Ticket BOB = ticket("bob", 1500);
    private static final Seat SEAT = new Seat("m1", 0);
    private static final Seat OTHER_SEAT = new Seat("m2", 0);
    private static final int THREADS = 8;

    /** For the test that extends it. */
    protected TicketQueueContract() {}

    /** Returns a new queue in which just these tickets wait. */
    protected abstract TicketQueue queueOf(List<Ticket> tickets);

    @Test
    void aTicketHasOneSeatAndASeatOneTicket() {
        TicketQueue queue = queueOf(List.of(ANN, BOB));
        assertThat(queue.claim(ANN, SEAT)).isTrue();
        assertThat(queue.claim(ANN, OTHER_SEAT)).isFalse();
        assertThat(queue.claim(BOB, SEAT)).isFalse();
        assertThat(queue.waiting()).containsExactly(BOB);
        assertThat(queue.claim(BOB, OTHER_SEAT))
                .as("the refusals changed nothing")
                .isTrue();
    }

    @Test
    void aTicketThatIsUnknownOrHasChangedIsNotClaimed() {
        TicketQueue queue = queueOf(List.of(ANN));
        assertThat(queue.claim(BOB, SEAT)).isFalse();
        assertThat(queue.claim(ticket("ann", 1400), SEAT)).isFalse();
        assertThat(queue.claim(ticket("ann", 1500), SEAT)).isTrue();
    }

    @Test
    void aReleasedTicketWaitsAsBeforeAndItsSeatIsFree() {
        TicketQueue queue = queueOf(List.of(ANN, BOB));
        queue.claim(ANN, SEAT);
        assertThat(queue.release(ANN, SEAT)).isTrue();
        assertThat(queue.waiting()).containsExactlyInAnyOrder(ANN, BOB);
        assertThat(queue.claim(BOB, SEAT)).isTrue();
        assertThat(queue.claim(ANN, OTHER_SEAT)).isTrue();
    }

    @Test
    void aConsumedTicketIsGoneAndItsSeatCanFallVacantAgain() {
        TicketQueue queue = queueOf(List.of(ANN, BOB));
        queue.claim(ANN, SEAT);
        assertThat(queue.consume(ANN, SEAT)).isTrue();
        assertThat(List.of(queue.consume(ANN, SEAT), queue.release(ANN, SEAT), queue.claim(ANN, OTHER_SEAT)))
                .containsOnly(false);
        assertThat(queue.waiting()).containsExactly(BOB);
        assertThat(queue.claim(BOB, SEAT)).isTrue();
    }

    @Test
    void onlyItsHolderEndsAClaim() {
        TicketQueue queue = queueOf(List.of(ANN, BOB));
        queue.claim(ANN, SEAT);
        assertThat(List.of(
                        queue.release(ANN, OTHER_SEAT),
                        queue.consume(ANN, OTHER_SEAT),
                        queue.release(BOB, SEAT),
                        queue.consume(BOB, SEAT)))
                .containsOnly(false);
        assertThat(queue.waiting()).containsExactly(BOB);
        assertThat(queue.consume(ANN, SEAT)).isTrue();
    }

    @Test
    void theCandidatesHoldTheBestWaitingTicket() {
        Ticket tooGood = ticket("al", 1601);
        Ticket atTheLimit = ticket("cy", 1600);
        TicketQueue queue = queueOf(List.of(ticket("di", 1500), atTheLimit, tooGood, BOB, ANN));
        queue.claim(ANN, SEAT);
        assertThat(queue.candidates(new TicketSearch(VERSION, "eu", 30, 1500, 100, Set.of("bob"))))
                .contains(atTheLimit)
                .doesNotContain(ANN);
    }

    @Test
    void racingClaimsGiveNoTicketAndNoSeatTwice() throws Exception {
        List<Ticket> tickets =
                IntStream.range(0, 3000).mapToObj(i -> ticket("t" + i, 1500)).toList();
        TicketQueue queue = queueOf(tickets);
        Queue<Map.Entry<Ticket, Seat>> won = new ConcurrentLinkedQueue<>();
        race(thread -> {
            for (int i = 0; i < tickets.size(); i++) {
                Seat seat = new Seat("m", i + thread % 2);
                if (queue.claim(tickets.get(i), seat)) {
                    won.add(Map.entry(tickets.get(i), seat));
                }
            }
        });
        assertThat(won.stream().map(Map.Entry::getKey))
                .doesNotHaveDuplicates()
                .hasSizeGreaterThanOrEqualTo(tickets.size() / 2);
        assertThat(won.stream().map(Map.Entry::getValue)).doesNotHaveDuplicates();
        assertThat(queue.waiting()).hasSize(tickets.size() - won.size());
    }

    @Test
    void racingMatchesSeatEachTicketOnce() throws Exception {
        List<Ticket> tickets =
                IntStream.range(0, 600).mapToObj(i -> ticket("t" + i, 1500)).toList();
        TicketQueue queue = queueOf(tickets);
        Queue<String> seated = new ConcurrentLinkedQueue<>();
        race(thread -> {
            Random random = new Random(thread);
            Backfill backfill = new Backfill(Match.casual("m" + thread, VERSION, 1500, "s", "eu"), queue);
            for (long now = 0;
                    seated.size() < tickets.size() && !Thread.currentThread().isInterrupted();
                    now += 1000) {
                backfill.vacate(random.nextInt(3), 0, now);
                for (BackfillEvent event : backfill.update(now, new MatchState(random.nextBoolean(), List.of(), 0))) {
                    String id = event.offer().ticketId();
                    if (event.kind() == BackfillEvent.Kind.SEATED) {
                        seated.add(id);
                    } else if (event.kind() == BackfillEvent.Kind.OFFERED && random.nextInt(5) > 0) {
                        // Some ignore the offer, and some never arrive.
                        if (backfill.accept(id, now) == Acceptance.CLAIMED && random.nextInt(5) > 0) {
                            backfill.arrive(id, now);
                        }
                    }
                }
            }
        });
        assertThat(seated)
                .containsExactlyInAnyOrderElementsOf(
                        tickets.stream().map(Ticket::id).toList());
        assertThat(queue.waiting()).isEmpty();
    }

    private static void race(IntConsumer racer) throws Exception {
        CyclicBarrier start = new CyclicBarrier(THREADS);
        List<Callable<Integer>> racers = IntStream.range(0, THREADS)
                .<Callable<Integer>>mapToObj(thread -> () -> {
                    start.await();
                    racer.accept(thread);
                    return thread;
                })
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<Integer> done : pool.invokeAll(racers, 60, TimeUnit.SECONDS)) {
                done.get();
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static Ticket ticket(String id, double rating) {
        return Ticket.casual(id, VERSION, rating, Map.of("eu", 30.0), 7);
    }
}
