package dev.covey.net.internal.peer.player;

/** Player numbers. */
public final class PlayerNumbers {
    /** The number of a spectator. */
    public static final int NOBODY = -1;

    private PlayerNumbers() {}

    public static String nameOf(int player) {
        return player == NOBODY ? "a spectator" : "player " + player;
    }
}
