package dev.covey.ecs.internal.schedule;

import java.util.List;

/**
 * The systems between two barriers.
 *
 * @param steps the systems in sequential order
 * @param waves the same systems in groups that may overlap, each group waiting for the one before
 */
public record Stage(List<PlannedSystem> steps, List<List<PlannedSystem>> waves) {
    boolean isExclusive() {
        return steps.get(0).system.needs().isExclusive();
    }
}
