package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Changed;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.RemovedComponents;
import dev.covey.ecs.Schedules;

final class Changes {
    private Changes() {}

    // snippet: start
    @Component
    record Health(int points) {}

    @GameSystem
    @Changed(Health.class)
    static void redrawBar(Entity self, Health health) {
        System.out.println(self + " now has " + health.points());
    }

    @GameSystem
    static void removeBar(RemovedComponents<Health> removed) {
        removed.forEach(entity -> System.out.println(entity + " is gone"));
    }

    static void run() {
        App app = new App()
                .threads(1)
                .addSystems(Schedules.FIXED_UPDATE, ChangesSystems.redrawBar(), ChangesSystems.removeBar());
        Entity knight = app.world().spawn(new Health(10));
        Entity squire = app.world().spawn(new Health(5));
        app.tick(); // Both are new.
        app.tick(); // Nothing has changed.
        app.world().insert(knight, new Health(7));
        app.world().despawn(squire);
        app.tick();
    }
    // snippet: end
}
