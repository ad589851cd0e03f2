package dev.covey.ecs.internal.schedule;

import java.util.List;

/** Tells which systems of a schedule are under one run condition, whose state a save knows by the first of them. */
public final class SharedConditions {
    private SharedConditions() {}

    /** Returns whether one condition governs both systems. */
    public static boolean exist(ScheduleRunner schedule, String system, String other) {
        List<PlannedSystem.Verdict> ofOther = verdicts(schedule, other);
        return verdicts(schedule, system).stream().anyMatch(ofOther::contains);
    }

    private static List<PlannedSystem.Verdict> verdicts(ScheduleRunner schedule, String system) {
        return schedule.steps()
                .filter(step -> step.system.name().equals(system))
                .flatMap(step -> step.verdicts.stream())
                .toList();
    }
}
