package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.RngPlugin;

/** A whole game. */
final class Herd {
    private Herd() {}

    // snippet: start
    @Component
    record Position(float x, float y) {}

    @Component
    record Health(int points) {}

    @GameSystem
    static void spawn(Commands commands, GlobalRng seeds) {
        for (int i = 0; i < 10_000; i++) {
            commands.spawn(new Position(i, 0), new Health(100), RngComponent.from(seeds));
        }
    }

    // Takes a component, so it runs once per entity, on all cores.
    @GameSystem
    static void walk(Herd_PositionMut position, FixedTime time) {
        position.x(position.x() + time.deltaSeconds());
    }

    @GameSystem
    static void suffer(Entity self, Herd_HealthMut health, RngComponent rng, Commands commands) {
        if (rng.chance(0.1)) {
            health.points(health.points() - rng.intBetween(10, 20));
        }
        if (health.points() <= 0) {
            commands.despawn(self);
        }
    }

    static void run() {
        for (int threads : new int[] {1, 8}) {
            try (App app = new App()
                    .threads(threads)
                    .addPlugins(RngPlugin.seeded(42))
                    .addSystems(Schedules.STARTUP, HerdSystems.spawn())
                    .addSystems(Schedules.FIXED_UPDATE, HerdSystems.walk(), HerdSystems.suffer())) {
                for (int i = 0; i < 60; i++) {
                    app.tick(); // A game loop calls app.update(elapsedNanos) instead.
                }
                System.out.println(app.world().entityCount() + " survive in world " + Long.toHexString(app.digest()));
            }
        }
    }
    // snippet: end
}
