package dev.covey.net.peer;

/** How a peer enters a match. */
enum Role {
    FOUNDER,
    JOINER,
    SPECTATOR;

    PeerState firstState() {
        return this == FOUNDER ? PeerState.WAITING : PeerState.JOINING;
    }
}
