package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.replay.SnapshotRing;
import java.util.List;

final class Rollback {
    private Rollback() {}

    // snippet: start
    @Input
    record Pad(int speed) {}

    @Resource
    record Distance(int metres) {}

    @GameSystem
    static void drive(Pad pad, Rollback_DistanceMut distance) {
        distance.metres(distance.metres() + pad.speed());
    }

    static App game(long seed) {
        return new App().insertResource(new Distance(0)).addSystems(Schedules.FIXED_UPDATE, RollbackSystems.drive());
    }

    static void run() {
        DeterminismCheck.of(Rollback::game).verify(); // One line in any test.

        App app = game(1);
        try (SnapshotRing ring = new SnapshotRing(app, 8)) {
            app.input(new Pad(1));
            for (int i = 0; i < 5; i++) {
                app.tick();
            }
            System.out.println("predicted: " + app.world().resource(Distance.class));

            // Late news: the player sped up in tick 3.
            List<TickInput> steps = ring.rewindTo(2);
            steps.set(0, new TickInput(List.of(), List.of(new TickInput.PlayerInput(0, new Pad(10))), false));
            steps.forEach(app::tick);
            System.out.println("corrected: " + app.world().resource(Distance.class));
        }
    }
    // snippet: end
}
