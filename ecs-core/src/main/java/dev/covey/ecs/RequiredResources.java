package dev.covey.ecs;

import dev.covey.ecs.error.MissingDataException;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.schedule.Stage;
import dev.covey.ecs.internal.schedule.Step;
import dev.covey.ecs.internal.schedule.SystemRunner;
import dev.covey.ecs.internal.storage.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * The resources that some schedules are sure to ask for before anything in them could insert one. Checking these first
 * refuses a tick whole, where the system's own check would leave it half run.
 */
final class RequiredResources {
    private final List<Cell> cells = new ArrayList<>();
    private final List<String> systems = new ArrayList<>();

    RequiredResources(List<ScheduleRunner> schedules) {
        for (Stage stage :
                schedules.stream().flatMap(schedule -> schedule.plan().stream()).toList()) {
            stage.steps().stream()
                    .filter(step -> !step.isConditional())
                    .map(Step::system)
                    .forEach(this::add);
            if (stage.steps().stream()
                    .map(step -> step.system().needs())
                    .anyMatch(needs -> needs.hasCommands() || needs.isExclusive())) {
                return;
            }
        }
    }

    void require() {
        for (int i = 0; i < cells.size(); i++) {
            if (!cells.get(i).isPresent()) {
                throw new MissingDataException(systems.get(i) + " cannot run. "
                        + SystemArguments.missing(cells.get(i)).getMessage());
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
