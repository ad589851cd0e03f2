package dev.covey.net.backfill;

import java.util.List;

/**
 * An invitation to take over a bot, with what the player needs to decide.
 *
 * @param ticketId whom it is for
 * @param matchId the match
 * @param serverId where the match runs
 * @param team the team that the player would join
 * @param slot the slot that the player would take
 * @param score the points of each team when it was made
 * @param remainingMillis the time left to play when it was made
 * @param expiresAtMillis the first moment at which it can no longer be accepted
 */
public record Offer(
        String ticketId,
        String matchId,
        String serverId,
        int team,
        int slot,
        List<Integer> score,
        long remainingMillis,
        long expiresAtMillis) {
    /** How long an offer lasts. */
    public static final long LIFETIME_MILLIS = 10_000;

    /** Copies the score. */
    public Offer {
        score = List.copyOf(score);
    }
}
