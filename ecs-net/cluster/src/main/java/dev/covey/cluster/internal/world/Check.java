package dev.covey.cluster.internal.world;

import dev.covey.ecs.Snapshot;
import java.util.Map;

/**
 * The worlds at a place in the log where every node took their digests.
 *
 * @param takenAt by {@link System#nanoTime}
 * @param states what the digests are of, for naming a difference. Only the latest checks keep them.
 */
public record Check(long position, long takenAt, Map<String, Long> digests, Map<String, Snapshot> states) {
    Check withoutStates() {
        return new Check(position, takenAt, digests, Map.of());
    }
}
