package dev.covey.inspector;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.StableName;
import dev.covey.ecs.World;
import dev.covey.rng.ChaCha8;
import dev.covey.rng.ChaChaRngComponent;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngPlugin;
import java.util.List;

/** A small game with a tree, sparse and transient components, a secret, and every sort of field. */
final class Fleet {
    static final String HOSTILE_NAME = "<img src=x onerror=\"document.title='run'\"><b>Kraken</b>";

    private Fleet() {}

    static App create() {
        return new App()
                .threads(1)
                .addPlugins(RngPlugin.seeded(7))
                .insertResource(new Wind(1))
                .addSystems(Schedules.STARTUP, FleetSystems.launch())
                .addSystems(Schedules.FIXED_UPDATE, FleetSystems.sail(), FleetSystems.gust(), FleetSystems.sink());
    }

    /** Entity 0 is the flagship, 1 its boat, 2 the one with the hostile name, and the 120 sloops follow. */
    @GameSystem
    static void launch(World world) {
        Entity flagship = world.spawn(
                new Name("Flagship"),
                new Place(0, 0),
                new Hull(100),
                new Orders(Stance.HOLD, true, List.of("rum", "rope")),
                ChaChaRngComponent.seeded(new byte[ChaCha8.SEED_BYTES]));
        world.spawn(new Name("Boat"), new ChildOf(flagship), new Hull(5));
        world.spawn(new Name(HOSTILE_NAME), new Orders(Stance.RAM, false, List.of("</script><i>ink</i>")));
        for (int i = 0; i < 120; i++) {
            Entity sloop = world.spawn(new Name("Sloop " + i), new Place(0, i), new Hull(10));
            if (i % 40 == 0) {
                world.insert(sloop, new Ablaze(1));
            }
        }
    }

    @GameSystem
    static void sail(Fleet_PlaceMut place, Wind wind) {
        place.x(place.x() + wind.knots());
    }

    @GameSystem
    static void gust(ChaChaRngComponent luck, GlobalRng seeds) {
        luck.nextLong();
        seeds.nextLong();
    }

    @GameSystem
    static void sink(Entity ship, Hull hull, Commands commands) {
        if (hull.planks() == 0) {
            commands.despawn(ship);
        }
    }

    @Component
    @StableName("Place")
    record Place(float x, float y) {}

    @Component
    @StableName("Hull")
    record Hull(int planks) {
        Hull {
            if (planks < 0) {
                throw new IllegalArgumentException("planks=" + planks + " is negative");
            }
        }
    }

    @Component
    @StableName("Orders")
    record Orders(Stance stance, boolean urgent, List<String> cargo) {}

    @Component(sparse = true)
    @StableName("Ablaze")
    record Ablaze(int heat) {}

    @Resource
    @StableName("Wind")
    record Wind(float knots) {}

    enum Stance {
        HOLD,
        RAM
    }
}
