package dev.covey.net.backfill;

import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.error.LimitException;
import dev.covey.net.internal.backfill.RoundTrips;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A queued player, as the matchmaker knows them. It holds whatever it is given: selection passes over a ticket that is not
 * {@linkplain #isWellFormed well formed}, so that one bad entry stops nobody else.
 *
 * @param id unique in its queue
 * @param kind what the ticket is for
 * @param version the player's version of the game
 * @param rating the player's skill
 * @param roundTripMillis the <b>measured</b> round trip to each region. Leave out a region that was only estimated.
 * @param queuedAtMillis when the player began to wait, on the queue's clock
 */
public record Ticket(
        @Nullable String id,
        Kind kind,
        Version version,
        double rating,
        Map<String, Double> roundTripMillis,
        long queuedAtMillis) {
    private static final int MAX_NAME_LENGTH = 256;
    private static final int MAX_REGIONS = 64;

    /** Copies the round trips. */
    public Ticket {
        Objects.requireNonNull(kind, "kind");
        Objects.requireNonNull(version, "version");
        roundTripMillis = RoundTrips.copyOf(roundTripMillis);
    }

    /** Creates an ordinary casual ticket. */
    public static Ticket casual(
            String id, Version version, double rating, Map<String, Double> roundTripMillis, long queuedAtMillis) {
        return new Ticket(id, Kind.CASUAL, version, rating, roundTripMillis, queuedAtMillis);
    }

    /** Tells whether it has an id that is not blank, a finite rating, and only finite round trips that are not negative. */
    public boolean isWellFormed() {
        return id != null && !id.isBlank() && Double.isFinite(rating) && ((RoundTrips) roundTripMillis).arePlausible();
    }

    /**
     * Checks what a queue should check before it takes a ticket, and returns the id.
     *
     * @throws InvalidDataException if it is not {@linkplain #isWellFormed well formed}
     * @throws LimitException if it has over 64 regions, or a name of over 256 characters
     */
    public String requireQueueable() {
        if (id == null || !isWellFormed()) {
            throw new InvalidDataException(
                    "A ticket needs an id, a finite rating, and finite round trips that are not negative.");
        }
        atMost("id length", id.length(), MAX_NAME_LENGTH);
        atMost("build length", version.build().length(), MAX_NAME_LENGTH);
        atMost("regions", roundTripMillis.size(), MAX_REGIONS);
        roundTripMillis.keySet().forEach(region -> atMost("region length", region.length(), MAX_NAME_LENGTH));
        return id;
    }

    private static void atMost(String name, int value, int limit) {
        if (value > limit) {
            throw new LimitException("A ticket's " + name + "=" + value + " is over the limit of " + limit + ".");
        }
    }

    /** What a ticket is for. */
    public enum Kind {
        /** A player who waits for a casual match. Only these fill slots. */
        CASUAL,
        /** A player who waits for a ranked match. */
        RANKED,
        /** A player who is in another match, and whom the matchmaker lists on that match's behalf. */
        PARTICIPANT
    }
}
