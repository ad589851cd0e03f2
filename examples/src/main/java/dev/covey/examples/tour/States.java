package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.DespawnOnExit;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.NextState;
import dev.covey.ecs.Schedules;

final class States {
    private States() {}

    // snippet: start
    enum Mode {
        MENU,
        PLAYING
    }

    @GameSystem
    static void showMenu(Commands commands) {
        commands.spawn(new Name("start button"), DespawnOnExit.of(Mode.MENU));
    }

    @GameSystem
    static void pressStart(NextState<Mode> next) {
        next.set(Mode.PLAYING);
    }

    static void run() {
        App app = new App()
                .initState(Mode.MENU)
                .addSystems(Schedules.onEnter(Mode.MENU), StatesSystems.showMenu())
                .addSystems(Schedules.FIXED_UPDATE, StatesSystems.pressStart().runIf(Conditions.inState(Mode.MENU)));
        for (int i = 0; i < 2; i++) {
            app.tick();
            System.out.println(
                    app.world().state(Mode.class).get() + " with " + app.world().entityCount() + " entities");
        }
    }
    // snippet: end
}
