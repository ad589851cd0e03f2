package dev.covey.net.backfill;

import dev.covey.ecs.error.ConfigurationException;
import dev.covey.net.backfill.BackfillEvent.Kind;
import dev.covey.net.internal.backfill.Cooldowns;
import dev.covey.net.internal.backfill.Millis;
import dev.covey.net.internal.backfill.Selector;
import dev.covey.net.internal.backfill.Vacancy;
import dev.covey.net.internal.backfill.Vacancy.Candidate;
import dev.covey.net.internal.backfill.Vacancy.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refills the slots of one match. The server reports who left and what players answer, calls {@link #update} every tick, and
 * acts on the events that it returns.
 *
 * <p>It reads no clock and starts no thread. Use it from one thread at a time, and outside the simulation: feed a seating to
 * the game as an input, so that replays hold it. A ticket id from a player may be stale, repeated or unknown, but the server
 * must know that it is that player's. If the queue throws, the call can be repeated and no event is lost.
 */
public final class Backfill implements AutoCloseable {

    private static final long SEARCH_INTERVAL_MILLIS = 250;

    private final Match match;
    private final TicketQueue queue;
    private final BackfillOptions options;
    // In the order in which they fell vacant.
    private final Map<Integer, Vacancy> vacancies = new LinkedHashMap<>();
    private final Cooldowns cooldowns = new Cooldowns();
    private final List<BackfillEvent> events = new ArrayList<>();
    private long nextSearchMillis = Long.MIN_VALUE;
    private long lastUpdateMillis;
    private boolean closed;

    /** Creates one with the default options. */
    public Backfill(Match match, TicketQueue queue) {
        this(match, queue, BackfillOptions.defaults());
    }

    /**
     * Creates one with no vacant slot. For a match that is not casual, it never makes an offer.
     *
     * @throws ConfigurationException if the match is an invalid target
     */
    public Backfill(Match match, TicketQueue queue, BackfillOptions options) {
        String fault = Selector.faultOf(match);
        if (fault != null) {
            throw new ConfigurationException(fault + " It is an invalid target for backfill.");
        }
        this.match = match;
        this.queue = Objects.requireNonNull(queue, "queue");
        this.options = Objects.requireNonNull(options, "options");
    }

    /** Reports that a bot now holds a slot. Reporting it again changes nothing. */
    public void vacate(int slot, int team, long nowMillis) {
        requireTime(nowMillis);
        if (!closed && !vacancies.containsKey(slot)) {
            vacancies.put(
                    slot, new Vacancy(new TicketQueue.Seat(Objects.requireNonNull(match.id()), slot), team, nowMillis));
            searchAtOnce();
        }
    }

    /** Reports that a slot was filled otherwise, as by its player's return. Its offer or claim is withdrawn. */
    public void occupy(int slot) {
        Vacancy vacancy = vacancies.get(slot);
        if (vacancy != null) {
            withdraw(vacancy);
            vacancies.remove(slot);
        }
    }

    /** Claims the ticket and its slot, if the offer is still open and the slot still vacant. Play may have resumed. */
    public Acceptance accept(String ticketId, long nowMillis) {
        requireTime(nowMillis);
        Candidate candidate = candidateOf(ticketId);
        if (candidate == null || candidate.isOverdue(nowMillis)) {
            return Acceptance.NO_OFFER;
        }
        if (candidate.step() == Step.OFFERED) {
            if (!queue.claim(candidate.ticket(), candidate.vacancy().seat)) {
                passOver(candidate);
                return Acceptance.UNAVAILABLE;
            }
            candidate.advance(Step.CLAIMED, Millis.after(nowMillis, options.arrivalMillis));
        }
        return Acceptance.CLAIMED;
    }

    /**
     * Reports that a player said no, or left before being seated. The ticket keeps its place in the queue, and this match
     * asks the next. Returns false if it had no offer or claim.
     */
    public boolean decline(String ticketId) {
        Candidate candidate = candidateOf(ticketId);
        if (candidate == null) {
            return false;
        }
        passOver(candidate);
        return true;
    }

    /** Reports that a player who accepted is connected and ready. Returns false if no slot is held for them any more. */
    public boolean arrive(String ticketId, long nowMillis) {
        requireTime(nowMillis);
        Candidate candidate = candidateOf(ticketId);
        if (candidate == null || candidate.step() == Step.OFFERED || candidate.isOverdue(nowMillis)) {
            return false;
        }
        candidate.advance(Step.ARRIVED, Long.MAX_VALUE);
        return true;
    }

    /**
     * Ends what is overdue. At a kickoff, it also seats those who have arrived and makes offers. Returns what has happened
     * since the last call, in order.
     */
    public List<BackfillEvent> update(long nowMillis, MatchState state) {
        requireTime(nowMillis);
        lastUpdateMillis = nowMillis;
        if (!vacancies.isEmpty()) {
            vacancies.values().removeIf(vacancy -> settle(vacancy, nowMillis, state));
            if (!state.atKickoff()) {
                searchAtOnce();
            } else if (nowMillis >= nextSearchMillis) {
                vacancies.values().forEach(vacancy -> offer(vacancy, nowMillis, state));
                nextSearchMillis = Millis.after(nowMillis, SEARCH_INTERVAL_MILLIS);
            }
        }
        List<BackfillEvent> happened = List.copyOf(events);
        events.clear();
        return happened;
    }

    /** Withdraws every offer and claim at the match's end, and makes no more. A last {@link #update} says whom to tell. */
    @Override
    public void close() {
        closed = true;
        List.copyOf(vacancies.keySet()).forEach(this::occupy);
    }

    /** Returns whether the slot was filled. */
    private boolean settle(Vacancy vacancy, long nowMillis, MatchState state) {
        Candidate candidate = vacancy.candidate;
        if (candidate == null) {
            return false;
        } else if (candidate.isOverdue(nowMillis)) {
            passOver(candidate);
            events.add(new BackfillEvent(
                    candidate.step() == Step.OFFERED ? Kind.EXPIRED : Kind.NO_SHOW, candidate.offer()));
        } else if (candidate.step() == Step.ARRIVED && state.atKickoff()) {
            if (queue.consume(candidate.ticket(), vacancy.seat)) {
                events.add(new BackfillEvent(Kind.SEATED, candidate.offer()));
                return true;
            }
            withdraw(vacancy);
        }
        return false;
    }

    private void offer(Vacancy vacancy, long nowMillis, MatchState state) {
        if (vacancy.candidate != null) {
            return;
        }
        BackfillTarget target = new BackfillTarget(match, true, state.atKickoff(), vacancy.sinceMillis);
        Selection selection = Selector.search(target, queue, nowMillis, options.limits, passedOver(nowMillis));
        if (selection instanceof Selection.Chosen chosen) {
            Offer offer = new Offer(
                    Selector.idOf(chosen.ticket()),
                    vacancy.seat.matchId(),
                    Objects.requireNonNull(match.serverId()),
                    vacancy.team,
                    vacancy.seat.slot(),
                    state.score(),
                    state.remainingMillis(),
                    Millis.after(nowMillis, Offer.LIFETIME_MILLIS));
            vacancy.candidate = new Candidate(vacancy, chosen.ticket(), offer, Step.OFFERED, offer.expiresAtMillis());
            events.add(new BackfillEvent(Kind.OFFERED, offer));
        }
    }

    private Set<String> passedOver(long nowMillis) {
        Set<String> ids = cooldowns.covered(nowMillis);
        for (Vacancy vacancy : vacancies.values()) {
            if (vacancy.candidate != null) {
                ids.add(vacancy.candidate.offer().ticketId());
            }
        }
        return ids;
    }

    private void passOver(Candidate candidate) {
        free(candidate);
        cooldowns.start(candidate.offer().ticketId(), lastUpdateMillis);
    }

    private void withdraw(Vacancy vacancy) {
        Candidate candidate = vacancy.candidate;
        if (candidate != null) {
            free(candidate);
            events.add(new BackfillEvent(Kind.WITHDRAWN, candidate.offer()));
        }
    }

    private void free(Candidate candidate) {
        Vacancy vacancy = candidate.vacancy();
        if (candidate.step() != Step.OFFERED) {
            queue.release(candidate.ticket(), vacancy.seat);
        }
        vacancy.candidate = null;
        searchAtOnce();
    }

    private void searchAtOnce() {
        nextSearchMillis = Long.MIN_VALUE;
    }

    private @Nullable Candidate candidateOf(String ticketId) {
        for (Vacancy vacancy : vacancies.values()) {
            if (vacancy.candidate != null
                    && vacancy.candidate.offer().ticketId().equals(ticketId)) {
                return vacancy.candidate;
            }
        }
        return null;
    }

    private static void requireTime(long millis) {
        if (millis == BackfillTarget.NO_TIME) {
            throw new IllegalArgumentException("The present time is missing.");
        }
    }
}
