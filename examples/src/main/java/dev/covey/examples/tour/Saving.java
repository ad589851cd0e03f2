package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import java.nio.file.Path;
import java.util.List;

final class Saving {
    private Saving() {}

    // snippet: start
    @Component
    record Guards(Entity treasure) {}

    static void run(Path folder) {
        App app = new App();
        Entity chest = app.world().spawn(new Name("chest"));
        Entity dragon = app.world().spawn(new Name("dragon"), new Guards(chest));
        Saves.write(app, folder.resolve("game.covey"));

        App later = new App();
        Saves.load(later, folder.resolve("game.covey"));
        System.out.println(later.diagnostics().dump(dragon));

        Scene lair = Scene.of(app.world(), List.of(chest, dragon));
        lair.spawn(later.world())
                .forEach(copy -> System.out.println(later.diagnostics().dump(copy)));
    }
    // snippet: end
}
