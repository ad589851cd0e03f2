package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.AppExit;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Local;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.StableName;
import dev.covey.ecs.SystemSet;
import dev.covey.ecs.Systems;

final class Scheduling {
    private Scheduling() {}

    // snippet: start
    enum Step implements SystemSet {
        SPAWN,
        GROW
    }

    @Component
    record Plant(int height) {}

    @GameSystem
    @StableName("sow")
    static void sow(Commands commands) {
        commands.spawn(new Plant(0));
    }

    @GameSystem
    @StableName("grow")
    static void grow(Scheduling_PlantMut plant) {
        plant.height(plant.height() + 1);
    }

    @GameSystem
    @StableName("harvest")
    static void harvest(Plant plant, Local<Integer> seen, MessageWriter<AppExit> exit) {
        seen.set(seen.get() + 1);
        if (plant.height() == 3) {
            exit.send(AppExit.SUCCESS);
        }
    }

    static void run() {
        try (App app = new App()
                .threads(2)
                .configureSets(Schedules.FIXED_UPDATE, Systems.chain(Step.SPAWN, Step.GROW))
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.group(SchedulingSystems.grow(), SchedulingSystems.harvest())
                                .inSet(Step.GROW),
                        SchedulingSystems.sow().inSet(Step.SPAWN).runIf(Conditions.everyTicks(2)))) {
            System.out.print(app.diagnostics().report(Schedules.FIXED_UPDATE));
            System.out.println(app.run());
        }
    }
    // snippet: end
}
