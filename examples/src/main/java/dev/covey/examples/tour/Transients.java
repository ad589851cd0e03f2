package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Transient;
import dev.covey.ecs.TransientEntity;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;

final class Transients {
    private Transients() {}

    // snippet: start
    @Component
    record Monster() {}

    @Component
    @Transient
    static final class Sprite {}

    // Asking for what is missing, and not for what was added, also dresses entities that a restore brings back.
    @GameSystem
    @With(Monster.class)
    @Without(Sprite.class)
    static void dress(Entity self, Commands commands) {
        commands.insert(self, new Sprite());
        commands.spawn(new TransientEntity(), new Name("shadow"), new ChildOf(self));
    }

    static void run() {
        try (App app = new App()
                .onDiscard(Sprite.class, sprite -> System.out.println("sprite disposed"))
                .addSystems(Schedules.UPDATE, TransientsSystems.dress())) {
            app.world().spawn(new Monster());
            long digest = app.startup().digest();
            app.update(0);
            System.out.println(app.world().entityCount() + " entities, same digest: " + (app.digest() == digest));
        }
    }
    // snippet: end
}
