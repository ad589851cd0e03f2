package dev.covey.net.backfill;

import java.util.Set;

/**
 * What a casual ticket needs to qualify for one slot, so that a queue can {@linkplain TicketQueue#candidates search an index}. A
 * value exactly at a limit passes.
 *
 * @param version the match's
 * @param region the region to which the ticket needs a round trip
 * @param maxRoundTripMillis the longest round trip
 * @param rating the match's
 * @param tolerance the greatest {@code Math.abs(ticket.rating() - rating)}
 * @param passedOver the ids of tickets that are not to be asked now
 */
public record TicketSearch(
        Version version,
        String region,
        double maxRoundTripMillis,
        double rating,
        double tolerance,
        Set<String> passedOver) {
    /** Copies the ids. */
    public TicketSearch {
        passedOver = Set.copyOf(passedOver);
    }
}
