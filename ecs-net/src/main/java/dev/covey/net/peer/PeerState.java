package dev.covey.net.peer;

/** What a peer is doing. */
public enum PeerState {
    /** A founder waits for the others. No ticks run. */
    WAITING,
    /** A newcomer looks for the match and gets its state. No ticks run. */
    JOINING,
    /** A spectator, or a newcomer who is not yet admitted, runs the ticks that a player has confirmed. */
    WATCHING,
    /** The peer plays. */
    PLAYING,
    /** The peer's state differs from another's, so its ticks have stopped. */
    DESYNCED,
    /** The peer could not enter the match. {@link PeerPlugin#failure} says why. */
    FAILED
}
