package dev.covey.cluster.internal.node;

import dev.covey.cluster.internal.archive.LogIndex;
import dev.covey.cluster.internal.setup.Member;
import java.util.Map;
import java.util.Optional;

/**
 * Which log a node takes into the election: its own, a copy of another member's, or none yet. It must never vote with less than
 * it once acknowledged, or committed ticks could be lost.
 *
 * @param source the member to copy
 */
record LogChoice(boolean waits, Optional<Member> source) {
    static final LogChoice OWN = new LogChoice(false, Optional.empty());
    static final LogChoice WAIT = new LogChoice(true, Optional.empty());

    /** Chooses from the logs of the other members that have answered. */
    static LogChoice of(LogIndex own, boolean isDistrusted, Map<Member, LogIndex> others, int majority) {
        Optional<Member> furthest = others.entrySet().stream()
                .filter(other -> !other.getValue().isEmpty())
                .max(Map.Entry.comparingByValue(LogIndex.BY_PROGRESS.thenComparingLong(LogIndex::latestSnapshot)))
                .map(Map.Entry::getKey);
        if (!own.isEmpty() && !isDistrusted) {
            // A log starts before a snapshot, so all that this node has is then committed, and in the copy.
            return isBehindPruning(own, others) ? new LogChoice(false, furthest) : OWN;
        }
        if (furthest.isPresent()) {
            boolean holdsOwn = !own.isEmpty()
                    && others.values().stream().anyMatch(other -> LogIndex.BY_PROGRESS.compare(other, own) >= 0);
            // Any majority of the others has a member with each committed tick, even if this one's copy is gone.
            return holdsOwn || others.size() >= majority ? new LogChoice(false, furthest) : WAIT;
        }
        return !isDistrusted && others.size() + 1 >= majority ? OWN : WAIT; // The cluster is new.
    }

    static boolean isBehindPruning(LogIndex own, Map<Member, LogIndex> others) {
        return others.values().stream().anyMatch(other -> other.start() > own.end());
    }
}
