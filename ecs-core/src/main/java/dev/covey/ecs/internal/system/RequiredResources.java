package dev.covey.ecs.internal.system;

import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.schedule.PlannedSystem;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.schedule.Stage;
import dev.covey.ecs.internal.schedule.SystemRunner;
import dev.covey.ecs.internal.storage.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * The resources that some schedules are sure to ask for before anything in them could insert one. Checking these first
 * refuses a tick whole, where the system's own check would leave it half run.
 */
public final class RequiredResources {
    private final List<Cell> cells = new ArrayList<>();
    private final List<String> systems = new ArrayList<>();

    public RequiredResources(List<ScheduleRunner> schedules) {
        for (ScheduleRunner schedule : schedules) {
            for (Stage stage : schedule.plan()) {
                boolean mayInsert = false;
                for (PlannedSystem step : stage.steps()) {
                    if (!step.isConditional()) {
                        add(step.system());
                    }
                    mayInsert |= step.system().needs().hasCommands()
                            || step.system().needs().isExclusive();
                }
                if (mayInsert) {
                    return;
                }
            }
        }
    }

    public void require() {
        for (int i = 0; i < cells.size(); i++) {
            if (!cells.get(i).isPresent()) {
                throw new MissingDataException(systems.get(i) + " cannot run. "
                        + cells.get(i).missing().getMessage());
            }
        }
    }

    private void add(SystemRunner system) {
        for (Cell cell : system.needs().resources()) {
            if (!cells.contains(cell)) {
                cells.add(cell);
                systems.add(system.name());
            }
        }
    }
}
