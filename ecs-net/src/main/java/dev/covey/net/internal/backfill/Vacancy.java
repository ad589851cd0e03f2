package dev.covey.net.internal.backfill;

import dev.covey.net.backfill.Offer;
import dev.covey.net.backfill.Ticket;
import dev.covey.net.backfill.TicketQueue;
import org.jspecify.annotations.Nullable;

/** A slot that a bot holds, and the player who is being sought for it. */
public final class Vacancy {
    public final TicketQueue.Seat seat;
    public final int team;
    public final long sinceMillis;

    public @Nullable Candidate candidate;

    public Vacancy(TicketQueue.Seat seat, int team, long sinceMillis) {
        this.seat = seat;
        this.team = team;
        this.sinceMillis = sinceMillis;
    }

    public enum Step {
        OFFERED,
        CLAIMED,
        ARRIVED
    }

    /** The deadline is that of the next step. One who has arrived has none. */
    public record Candidate(Vacancy vacancy, Ticket ticket, Offer offer, Step step, long deadlineMillis) {
        public void advance(Step next, long nextDeadlineMillis) {
            vacancy.candidate = new Candidate(vacancy, ticket, offer, next, nextDeadlineMillis);
        }

        public boolean isOverdue(long nowMillis) {
            return step != Step.ARRIVED && nowMillis >= deadlineMillis;
        }
    }
}
