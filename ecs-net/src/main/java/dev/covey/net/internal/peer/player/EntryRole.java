package dev.covey.net.internal.peer.player;

import dev.covey.net.peer.PeerPlugin.Status;

/** How a peer enters a match. */
public enum EntryRole {
    FOUNDER,
    JOINER,
    SPECTATOR;

    public Status firstStatus() {
        return this == FOUNDER ? Status.WAITING : Status.JOINING;
    }
}
