package dev.covey.net.backfill;

import java.util.Map;

/** Tickets that qualify for one match. */
final class Tickets {
    static final Version VERSION = new Version("1.4", 3);
    static final Match MATCH = match("m1");

    private Tickets() {}

    static Match match(String id) {
        return Match.casual(id, VERSION, 1500, "server-7", "eu");
    }

    static Ticket ticket(String id, long queuedAtMillis) {
        return ticket(id, queuedAtMillis, 1500, Map.of("eu", 30.0));
    }

    static Ticket ticket(String id, long queuedAtMillis, double rating, Map<String, Double> roundTrips) {
        return Ticket.casual(id, VERSION, rating, roundTrips, queuedAtMillis);
    }
}
