package dev.covey.net.backfill;

/**
 * Something that the server has to act on or tell a player.
 *
 * @param kind what happened
 * @param offer the offer that it concerns, which names the ticket and the slot
 */
public record BackfillEvent(Kind kind, Offer offer) {
    /** What happened. */
    public enum Kind {
        /** Show the player this offer. */
        OFFERED,
        /** The player did not answer in time. The ticket keeps its place. */
        EXPIRED,
        /** The slot is no longer to be had, or the queue no longer has the claim. A ticket that still exists keeps its place. */
        WITHDRAWN,
        /** The player accepted and did not arrive in time. The slot is free, and the ticket waits again. */
        NO_SHOW,
        /** Hand the slot from its bot to the player, at this kickoff. The ticket has left the queue. */
        SEATED
    }
}
