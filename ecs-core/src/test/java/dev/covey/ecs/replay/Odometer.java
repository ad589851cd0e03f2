package dev.covey.ecs.replay;

import dev.covey.ecs.App;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.TickInput;
import java.util.List;

/** A tiny game whose state depends on every input, and which a message can crash. */
final class Odometer {
    private Odometer() {}

    @Input
    record Pedal(int speed) {}

    @Message
    record Divide(int ways) {}

    @Resource
    record Mileage(long total) {}

    static App create() {
        return new App()
                .threads(1)
                .insertResource(new Mileage(0))
                .addSystems(Schedules.FIXED_UPDATE, OdometerSystems.drive());
    }

    static App run(App app, int ticks) {
        for (int i = 0; i < ticks; i++) {
            app.input(new Pedal((int) app.tickCount() % 7));
            app.tick();
        }
        return app;
    }

    static TickInput crash() {
        return new TickInput(List.of(new Divide(0)), List.of(), false);
    }

    @GameSystem
    static void drive(Pedal pedal, MessageReader<Divide> divisions, Odometer_MileageMut mileage) {
        mileage.total(mileage.total() * 31 + pedal.speed());
        divisions.forEach(division -> mileage.total(mileage.total() / division.ways()));
    }
}
