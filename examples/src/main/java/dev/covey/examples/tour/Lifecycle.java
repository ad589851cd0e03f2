package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Bubbling;
import dev.covey.ecs.Bundle;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Default;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.Requires;

final class Lifecycle {
    private Lifecycle() {}

    // snippet: start
    @Component
    record Health(int points) {
        @Default
        static final Health FULL = new Health(100);
    }

    @Component
    @Requires(Health.class)
    record Monster() {}

    @Bundle
    record Troll(Monster monster, Name name) {}

    record Hit(int damage) implements Bubbling {}

    static void run() {
        App app = new App()
                .onRemove(Health.class, (world, entity, old) -> System.out.println("fell with " + old))
                .addObserver(Hit.class, Health.class, (world, on) -> {
                    System.out.println(on.event() + " on " + on.originalTarget() + " reached " + on.target());
                    world.despawn(on.target());
                });
        Entity troll = app.world().spawn(new Troll(new Monster(), new Name("Grum")));
        Entity club = app.world().spawn(new ChildOf(troll));
        app.world().trigger(new Hit(500), club);
    }
    // snippet: end
}
