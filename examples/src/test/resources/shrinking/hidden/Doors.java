package hidden;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;

/** A game whose enum of states has no generated code, so that its name can only come from its class. */
public final class Doors {
    @Component
    record Door(int width) {}

    private enum Gate {
        SHUT
    }

    private Doors() {}

    public static void main(String[] args) {
        try (App app = new App()) {
            app.world().spawn(new Door(1));
            System.out.println("spawned");
            app.initState(Gate.SHUT).tick();
            System.out.println("played=" + app.digest());
        }
    }
}
