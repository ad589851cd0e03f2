package dev.covey.cluster.internal.service;

/** What a node is to its cluster. */
public enum Role {
    /** It is starting, catching up, or in an election. */
    JOINING,
    FOLLOWER,
    LEADER
}
