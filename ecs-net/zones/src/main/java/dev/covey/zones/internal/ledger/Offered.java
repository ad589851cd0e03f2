package dev.covey.zones.internal.ledger;

import dev.covey.ecs.Message;
import java.util.List;

/**
 * A neighbour's parcel, as input. It has no effect unless it is the next of its flow, so it may come any number of times.
 *
 * @param after the place before the parcel
 * @param settled how many parcels the neighbour has durably settled
 * @param claims who each of the parcel's players is, in their order, until they are seated just before the step
 * @param seats what each is in this zone from then on; none if they keep their numbers
 * @param refusal why the server has no place for those players, or the empty string
 */
@Message
public record Offered(
        String zone, Mark after, long settled, Parcel parcel, List<Claim> claims, List<Seat> seats, String refusal) {
    public Offered seated(List<Seat> given) {
        return new Offered(zone, after, settled, parcel, List.of(), given, "");
    }

    public Offered refused(String reason) {
        return new Offered(zone, after, settled, parcel, List.of(), List.of(), reason);
    }

    /** A player's identity with its salt, which no tick may see. */
    public record Claim(String identity, long salt) {
        public static final Claim NO_CLIENT = new Claim("", 0);
    }

    /**
     * A player in this zone.
     *
     * @param number the player's number here, or {@link #NOBODY}
     * @param identity who that is in every zone, or the empty string if it is no client
     * @param isNew whether the number was given just now, and so may have been another player's
     */
    public record Seat(int number, String identity, boolean isNew) {
        public static final int NOBODY = -1;
    }
}
