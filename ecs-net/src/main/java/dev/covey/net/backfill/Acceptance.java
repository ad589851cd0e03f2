package dev.covey.net.backfill;

/** The answer to a player who accepts an offer. Unless it is {@link #CLAIMED}, a ticket in the queue keeps its place. */
public enum Acceptance {
    /** The slot is held for the player, who should now connect. Accepting again gives this again. */
    CLAIMED,
    /** The ticket has no open offer: none was made, or it was declined, withdrawn or has expired. */
    NO_OFFER,
    /** The queue refused the claim: another match has the ticket, or it was changed or cancelled, or the seat is claimed. */
    UNAVAILABLE
}
