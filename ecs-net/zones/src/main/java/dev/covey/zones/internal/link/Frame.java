package dev.covey.zones.internal.link;

import dev.covey.net.transfer.PlayerIdentity;
import dev.covey.zones.internal.ledger.Inflow;
import dev.covey.zones.internal.ledger.Mark;
import dev.covey.zones.internal.ledger.Parcel;
import java.util.Map;

/** One message between two zones. A link serves one flow, whose source is the caller. */
public sealed interface Frame {
    /** The caller's first frame, which only proves the password. */
    record Knock() implements Frame {}

    /**
     * The caller's next parcel.
     *
     * @param after the place before it
     * @param settled how many parcels the caller has durably settled
     * @param identities by number, who those of the parcel's players are that are clients
     */
    record Delivery(Mark after, long settled, Parcel parcel, Map<Integer, PlayerIdentity> identities)
            implements Frame {}

    /** The callee's durable inflow: at the start, and whenever it changes. */
    record Receipt(Inflow inflow) implements Frame {}

    /** The caller's finding that one of the two has been restored, or the empty string once that is over. */
    record Conflict(String description) implements Frame {}
}
