package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Diagnostics;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.StableName;

final class Inspecting {
    private Inspecting() {}

    // snippet: start
    @Component
    record Fuel(int litres) {}

    @GameSystem
    @StableName("burn")
    static void burn(Inspecting_FuelMut fuel) {
        fuel.litres(fuel.litres() - 1);
    }

    static void run() {
        App app = new App().addSystems(Schedules.FIXED_UPDATE, InspectingSystems.burn());
        Entity rocket = app.world().spawn(new Name("rocket"), new Fuel(10));
        Diagnostics diagnostics = app.diagnostics().profile(true);
        app.tick();
        app.tick();
        System.out.println(diagnostics.dump(rocket));
        diagnostics.times().forEach(time -> System.out.println(time.system() + " ran " + time.runs() + " times"));
    }
    // snippet: end
}
