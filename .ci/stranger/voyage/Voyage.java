package game;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.save.Saves;
import java.nio.file.Path;
import org.eclipse.collections.api.factory.primitive.IntLists;

/** A game of several files. Its save is loaded by an app with no systems, which finds the types only through their index. */
public final class Voyage {
    public static void main(String[] args) {
        Path save = Path.of("voyage.covey");
        try (App app = new App();
                App loaded = new App()) {
            app.addSystems(Schedules.FIXED_UPDATE, SailingSystems.sail(), WearSystems.wear());
            Entity ship = app.world().spawn(new Place(0, new Bearing(90)), new Hull(9, IntLists.immutable.of(4)));
            app.tick();
            System.out.println(Long.toHexString(app.digest()));
            try (App idle = new App()) {
                idle.world().spawn(app.world().get(ship, Place.class), app.world().get(ship, Hull.class));
                Saves.write(idle, save);
            }
            Saves.load(loaded, save);
            System.out.println(loaded.world().get(ship, Place.class) + " " + loaded.world().get(ship, Hull.class));
        }
    }
}
