package dev.covey.examples.arena;

import dev.covey.ecs.Resource;

/**
 * How a match is run.
 *
 * @param awaitedPlayers how many players must have arrived before it starts
 * @param roundSeconds the longest time from a kickoff to a point
 * @param matchSeconds the time on the clock
 * @param walkIn whether a later arrival takes any bot's slot at the next kickoff, and needs no {@link Seating.Claim}
 */
@Resource(mutable = false)
public record Settings(int awaitedPlayers, int roundSeconds, int matchSeconds, boolean walkIn) {
    /** Three minutes, from the first tick, for whoever comes. */
    public static final Settings CASUAL = new Settings(0, 15, 180, true);

    public Settings {
        if (awaitedPlayers < 0 || roundSeconds < 1 || matchSeconds < 1) {
            throw new IllegalArgumentException("No match has awaitedPlayers=" + awaitedPlayers + " roundSeconds="
                    + roundSeconds + " matchSeconds=" + matchSeconds);
        }
    }

    /** Returns a casual match that waits for some players, and whose later arrivals need a claim. */
    public static Settings byInvitation(int awaitedPlayers) {
        return new Settings(awaitedPlayers, CASUAL.roundSeconds, CASUAL.matchSeconds, false);
    }

    long roundTicks() {
        return (long) roundSeconds * Arena.TICK_RATE;
    }

    long matchTicks() {
        return (long) matchSeconds * Arena.TICK_RATE;
    }
}
