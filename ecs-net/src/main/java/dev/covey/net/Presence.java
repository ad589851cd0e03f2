package dev.covey.net;

/** How a player stands with a server. */
public enum Presence {
    /** The player is connected. */
    PRESENT,
    /** The connection has dropped, and the grace period runs. The player's place is held, and reliable messages wait. */
    AWAY,
    /** The player has left, was kicked, stayed away beyond the grace period, or never came. */
    GONE
}
