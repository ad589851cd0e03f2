package dev.covey.net.backfill;

import java.util.Objects;

/**
 * One slot of a match, at one moment.
 *
 * @param match the match
 * @param heldByBot whether a bot holds the slot. No other slot is filled.
 * @param atKickoff whether play is stopped for a kickoff. Nobody is chosen in mid-play.
 * @param vacantSinceMillis when the slot's player left, or {@link #NO_TIME}
 */
public record BackfillTarget(Match match, boolean heldByBot, boolean atKickoff, long vacantSinceMillis) {
    /** Stands for a missing time, which makes a target invalid. Every other value is a time, zero included. */
    public static final long NO_TIME = Long.MIN_VALUE;

    /** Checks that there is a match. */
    public BackfillTarget {
        Objects.requireNonNull(match, "match");
    }
}
