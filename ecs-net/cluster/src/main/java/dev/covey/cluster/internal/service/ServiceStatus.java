package dev.covey.cluster.internal.service;

import dev.covey.cluster.internal.world.WorldStatus;
import java.util.List;

/**
 * The service, as other threads see it.
 *
 * @param position how far it has applied the log
 * @param snapshots how many it has taken since Aeron started
 * @param takenAt when this was so, by {@link System#nanoTime}
 */
public record ServiceStatus(
        Role role,
        long term,
        long position,
        long snapshots,
        boolean isAmidSnapshot,
        List<WorldStatus> worlds,
        long takenAt) {
    public static ServiceStatus starting() {
        return new ServiceStatus(Role.JOINING, -1, 0, 0, false, List.of(), System.nanoTime());
    }
}
