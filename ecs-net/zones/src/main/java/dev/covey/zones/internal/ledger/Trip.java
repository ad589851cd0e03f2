package dev.covey.zones.internal.ledger;

/**
 * One hand-over of a player.
 *
 * @param zone the zone at its other end
 * @param parcel the {@link Parcel#hash} of the player's entity
 */
public record Trip(String zone, long parcel) {
    public static final Trip NONE = new Trip("", 0);
}
