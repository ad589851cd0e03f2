package dev.covey.net.backfill;

import java.util.List;

/**
 * How a match stands now.
 *
 * @param atKickoff whether play is stopped for a kickoff
 * @param score the points of each team, by its number
 * @param remainingMillis the time left to play
 */
public record MatchState(boolean atKickoff, List<Integer> score, long remainingMillis) {
    /** Copies the score. */
    public MatchState {
        score = List.copyOf(score);
    }
}
