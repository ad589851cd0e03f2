package dev.covey.ecs.internal.base;

import dev.covey.ecs.error.LimitException;

/** The range of players' numbers. */
public final class Players {
    public static final int MAX = 4096;

    private Players() {}

    public static int require(int player) {
        if (player < 0 || player >= MAX) {
            throw new LimitException("There is no such player: player=" + player + " is outside 0.." + (MAX - 1) + ".");
        }
        return player;
    }
}
