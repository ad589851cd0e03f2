package dev.covey.net.peer;

import dev.covey.net.peer.PeerPlugin.Status;

/** How a peer enters a match. */
enum Role {
    FOUNDER,
    JOINER,
    SPECTATOR;

    Status firstStatus() {
        return this == FOUNDER ? Status.WAITING : Status.JOINING;
    }
}
