package dev.covey.cluster.internal.service;

import dev.covey.cluster.internal.world.WorldStatus;
import java.util.List;

/**
 * The service, as other threads see it.
 *
 * @param position how far it has applied the log
 * @param snapshots how many it has taken since Aeron started
 * @param commitNanos how long the log took in all over the {@code commits} that this node proposed
 * @param takenAt when this was so, by {@link System#nanoTime}
 */
public record ServiceStatus(
        Role role,
        long term,
        long position,
        long snapshots,
        boolean isAmidSnapshot,
        long commits,
        long commitNanos,
        List<WorldStatus> worlds,
        long takenAt) {
    public static ServiceStatus starting() {
        return new ServiceStatus(Role.JOINING, -1, 0, 0, false, 0, 0, List.of(), System.nanoTime());
    }
}
