package dev.covey.ecs.internal.system;

import dev.covey.ecs.Condition;
import dev.covey.ecs.Schedule;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.storage.AccessGuard;
import java.util.function.BooleanSupplier;

/**
 * An observer's run condition. It guards a system that does nothing but note that it ran, in a schedule of its own. So it is
 * checked, saved, migrated and compared with a replay's like any system's.
 */
public final class ObserverCondition implements BooleanSupplier {
    private final ScheduleRunner schedule;
    private final AccessGuard guard;
    private final boolean changesState;
    private boolean held;

    public ObserverCondition(
            String observer, Condition condition, boolean simulated, ScheduleRegistry schedules, AccessGuard guard) {
        this.guard = guard;
        String name = "Observer(" + observer + ")";
        Schedule own = simulated ? Schedule.simulation(name) : Schedule.presentation(name);
        schedules.add(
                own,
                SystemTree.of(
                        SystemTree.ofLambda(observer, world -> held = true).runIf(condition)));
        schedule = schedules.get(own);
        changesState = simulated && ((RunCondition) condition).keepsState();
    }

    @Override
    public boolean getAsBoolean() {
        if (changesState) {
            guard.requireWritable(schedule.name());
        }
        held = false;
        schedule.run();
        return held;
    }
}
