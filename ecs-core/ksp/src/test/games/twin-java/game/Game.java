package game;

import dev.covey.ecs.App;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.rng.RngPlugin;
import java.util.function.Consumer;
import java.util.function.LongFunction;

public final class Game implements LongFunction<App>, Consumer<App> {
    @Override
    public App apply(long seed) {
        return new App()
                .addPlugins(RngPlugin.seeded(seed), TransformPlugin.headless())
                .initState(Hour.DAY)
                .insertResource(new Tally(0, 0, 0))
                .addObserver(Bell.class, Zoo::ring)
                .addSystems(Schedules.STARTUP, ZooSystems.open())
                .configureSets(Schedules.FIXED_UPDATE, Systems.set(new Phase(1)).runIf(ZooSystems.isEven()))
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        ZooSystems.move(),
                        ZooSystems.place(),
                        ZooSystems.heal().inSet(new Phase(1)),
                        ZooSystems.pair(),
                        ZooSystems.bond(),
                        ZooSystems.fill(),
                        KeeperSystems.write(),
                        KeeperSystems.listen(),
                        VetSystems.treat(new Vet(2)),
                        VetSystems.rest().runIf(Conditions.inState(Hour.NIGHT)),
                        GateSystems.push());
    }

    @Override
    public void accept(App app) {
        app.input(new Keys(1, app.tickCount() % 9 == 0));
        app.input(new Keys((int) app.tickCount() % 3, false));
    }
}
