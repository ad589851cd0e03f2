package dev.covey.net.backfill;

import org.jspecify.annotations.Nullable;

/** A slot that a bot holds, and the player who is being sought for it. */
final class Vacancy {
    final TicketQueue.Seat seat;
    final int team;
    final long sinceMillis;

    @Nullable
    Candidate candidate;

    Vacancy(TicketQueue.Seat seat, int team, long sinceMillis) {
        this.seat = seat;
        this.team = team;
        this.sinceMillis = sinceMillis;
    }

    enum Step {
        OFFERED,
        CLAIMED,
        ARRIVED
    }

    /** The deadline is that of the next step. One who has arrived has none. */
    record Candidate(Vacancy vacancy, Ticket ticket, Offer offer, Step step, long deadlineMillis) {
        void advance(Step next, long nextDeadlineMillis) {
            vacancy.candidate = new Candidate(vacancy, ticket, offer, next, nextDeadlineMillis);
        }

        boolean isOverdue(long nowMillis) {
            return step != Step.ARRIVED && nowMillis >= deadlineMillis;
        }
    }
}
