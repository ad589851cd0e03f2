package dev.covey.net.peer;

/** Player numbers. */
final class Players {
    /** The number of a spectator. */
    static final int NOBODY = -1;

    private Players() {}

    static String nameOf(int player) {
        return player == NOBODY ? "a spectator" : "player " + player;
    }
}
