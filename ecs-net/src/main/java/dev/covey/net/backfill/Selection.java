package dev.covey.net.backfill;

import dev.covey.net.internal.backfill.Selector;

/** Who should be offered a slot. Selecting is a pure function, and claims nothing. */
public sealed interface Selection {
    /**
     * Chooses the oldest ticket that qualifies, and among those the lowest id by {@link String#compareTo}. The tickets' order
     * never matters. It takes one pass, and allocates nothing per ticket.
     *
     * @param nowMillis the time on the clock of {@link BackfillTarget#vacantSinceMillis}
     */
    static Selection select(BackfillTarget target, Iterable<Ticket> tickets, long nowMillis, BackfillOptions options) {
        return Selector.select(target, tickets, nowMillis, options.limits, id -> false);
    }

    /**
     * A ticket qualifies.
     *
     * @param ticket the best one
     */
    record Chosen(Ticket ticket) implements Selection {}

    /** The ordinary result that nobody is to be asked now, and why. */
    enum NoCandidate implements Selection {
        /** The match's playlist is ranked, or another that is not casual. */
        NOT_CASUAL,
        /** No bot holds the slot. */
        NOT_HELD_BY_BOT,
        /** The match is in mid-play. */
        NOT_AT_KICKOFF,
        /** No ticket qualifies. */
        NONE_QUALIFIES
    }

    /**
     * The caller's error: the target or the time is incomplete, so waiting will not help.
     *
     * @param reason what is missing
     */
    record InvalidTarget(String reason) implements Selection {}
}
