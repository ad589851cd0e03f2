package dev.covey.zones.internal.ledger;

import dev.covey.ecs.codec.ByteWriter;

/**
 * A place in the flow of parcels from one zone to another. A zone that is restored can give a number to a second parcel, so a number alone
 * would not tell that two zones remember different histories.
 *
 * @param count how many parcels there have been
 * @param hash a hash of them all
 */
public record Mark(long count, long hash) {
    public static final Mark START = new Mark(0, 0);

    /** Returns the place after one more parcel. */
    public Mark after(Parcel parcel) {
        ByteWriter out = new ByteWriter();
        out.writeLong(hash);
        out.writeLong(parcel.hash());
        return new Mark(count + 1, out.digest());
    }
}
