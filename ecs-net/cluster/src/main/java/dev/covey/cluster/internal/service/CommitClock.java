package dev.covey.cluster.internal.service;

import org.agrona.collections.LongArrayQueue;

/** Times the leader's messages from when they are proposed until they are applied, which is the delay that the log adds. */
final class CommitClock {
    private final LongArrayQueue proposedAt = new LongArrayQueue();
    private long commits;
    private long totalNanos;

    void onProposed() {
        proposedAt.addLong(System.nanoTime());
    }

    /** Takes note of the oldest message that the present session has proposed. */
    void onApplied() {
        if (!proposedAt.isEmpty()) {
            totalNanos += System.nanoTime() - proposedAt.removeLong();
            commits++;
        }
    }

    void onSessionEnd() {
        proposedAt.clear();
    }

    long commits() {
        return commits;
    }

    long totalNanos() {
        return totalNanos;
    }
}
