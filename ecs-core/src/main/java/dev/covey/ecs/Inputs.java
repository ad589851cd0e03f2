package dev.covey.ecs;

import dev.covey.ecs.internal.base.Players;

/**
 * Every player's input for this tick.
 *
 * @param <I> the {@link Input} record
 */
public interface Inputs<I> {
    /** How many players there can be. They are numbered from 0. */
    int MAX_PLAYERS = Players.MAX;

    /** Returns a player's input. Before the first is given, it is the record's {@link Default}, or all zeros. */
    I of(int player);

    /** Returns one more than the highest player who has given this input. */
    int playerCount();
}
