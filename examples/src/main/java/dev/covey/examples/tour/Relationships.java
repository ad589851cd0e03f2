package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.World;

final class Relationships {
    private Relationships() {}

    // snippet: start
    @Component
    @Relationship
    record CarriedBy(Entity carrier) {}

    static void run() {
        World world = new App().world();
        Entity ship = world.spawn(new Name("ship"));
        Entity sailor = world.spawn(new Name("sailor"), new ChildOf(ship));
        Entity rope = world.spawn(new Name("rope"), new CarriedBy(sailor));
        world.cloneEntity(rope);
        System.out.println("aboard: " + world.children(ship));
        System.out.println("carried: " + world.relations(CarriedBy.class).sources(sailor));

        world.despawn(ship); // Takes the sailor with it. The ropes only lose their carrier.
        System.out.println(world.entityCount() + " left, such as " + world.componentsOf(rope));
    }
    // snippet: end
}
