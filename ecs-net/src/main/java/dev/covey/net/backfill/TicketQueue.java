package dev.covey.net.backfill;

/**
 * The waiting players, as backfill needs them. Implement it to use your own matchmaker. Many matches may call it at once,
 * each from its game thread, so answer quickly.
 *
 * <p>A ticket is waiting, claimed for one seat, or gone. A seat has at most one claim.
 */
public interface TicketQueue {
    /** Returns the tickets that are not claimed, in any order. It may lag behind other threads, as only a claim decides. */
    Iterable<Ticket> waiting();

    /**
     * Returns waiting tickets, among which is the best for a search: the oldest that qualifies, and of those the lowest id. Others
     * do no harm, so by default it returns all.
     */
    default Iterable<Ticket> candidates(TicketSearch search) {
        return waiting();
    }

    /**
     * Claims a ticket for a seat, atomically. Returns false, and changes nothing, if no equal ticket is waiting or the seat
     * has a claim.
     */
    boolean claim(Ticket ticket, Seat seat);

    /** Ends a claim, and lets the ticket wait again in its old place. Returns false, and changes nothing, if there is no such claim. */
    boolean release(Ticket ticket, Seat seat);

    /** Ends a claim, and removes the ticket for good. Returns false, and changes nothing, if there is no such claim. */
    boolean consume(Ticket ticket, Seat seat);

    /**
     * A slot among those of all matches.
     *
     * @param matchId the match's id
     * @param slot the slot's number in that match
     */
    record Seat(String matchId, int slot) {}
}
