package dev.covey.bench.twins;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;

/** The baseline. */
final class InJava {
    private InJava() {}

    @Component
    record Position(float x, float y) {}

    @Component
    record Velocity(float x, float y) {}

    record Litres(float value) {}

    @Component
    record Tank(Litres fuel) {}

    @Component
    record Engine(Litres thirst) {}

    @Component
    record Fuse(int ticks) {}

    static App game(String work, int entities) {
        SystemConfig system = switch (work) {
            case "move" -> InJavaSystems.move();
            case "valueClass" -> InJavaSystems.burn();
            default -> InJavaSystems.respawn();
        };
        App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, system);
        for (int i = 0; i < entities; i++) {
            app.world()
                    .spawn(
                            new Position(0, 0),
                            new Velocity(1, 2),
                            new Tank(new Litres(9)),
                            new Engine(new Litres(1)),
                            new Fuse(i % 20));
        }
        return app;
    }

    @GameSystem
    static void move(InJava_PositionMut position, Velocity velocity, FixedTime time) {
        position.x(position.x() + velocity.x() * time.deltaSeconds());
        position.y(position.y() + velocity.y() * time.deltaSeconds());
    }

    @GameSystem
    static void burn(InJava_TankMut tank, Engine engine) {
        tank.fuel(new Litres(tank.fuel().value() - engine.thirst().value()));
    }

    @GameSystem
    static void respawn(Entity self, InJava_FuseMut fuse, Position position, Commands commands) {
        fuse.ticks(fuse.ticks() - 1);
        if (fuse.ticks() < 0) {
            commands.despawn(self);
            commands.spawn(
                    position, new Velocity(1, 2), new Tank(new Litres(9)), new Engine(new Litres(1)), new Fuse(19));
        }
    }
}
