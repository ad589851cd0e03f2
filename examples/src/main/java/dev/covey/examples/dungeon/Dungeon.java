package dev.covey.examples.dungeon;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;
import dev.covey.rng.RngPlugin;
import java.util.List;

/** Sets up the roguelike: four floors down, a dragon keeps an amulet. */
public final class Dungeon {
    public static final int TICKS_PER_SECOND = 30;

    private static final int HEALTH = 30;

    private Dungeon() {}

    // snippet: dungeon
    public static App create(long seed) {
        SystemConfig herosMove =
                Systems.chain(TurnsSystems.walk(), PacksSystems.drop(), PacksSystems.use(), PacksSystems.takeEffect());
        SystemConfig restOfTheTurn = Systems.chain(
                TurnsSystems.pass(),
                FloorsSystems.survey(),
                CombatSystems.strike(),
                CombatSystems.bury(),
                CombatSystems.learn(),
                PacksSystems.pickUp().runIf(Conditions.onMessage(Turns.Moved.class)),
                PacksSystems.equip(),
                MonstersSystems.decide(),
                MonstersSystems.move(),
                CombatSystems.suffer(),
                FloorsSystems.descend());
        App app = new App()
                .tickRate(TICKS_PER_SECOND)
                .addPlugins(RngPlugin.seeded(seed))
                .insertResource(Level.solidRock().tiles())
                .insertResource(new Journal(0, List.of()))
                .initState(Floor.CELLARS)
                .initState(Fate.DELVING)
                .addSystems(Schedules.STARTUP, DungeonSystems.arrive())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.chain(herosMove, restOfTheTurn.runIf(Conditions.onMessage(Turns.Taken.class)))
                                .runIf(Conditions.inState(Fate.DELVING)))
                .addSystems(Schedules.FIXED_POST_UPDATE, TurnsSystems.chronicle());
        for (Floor floor : Floor.values()) {
            app.addSystems(Schedules.onEnter(floor), FloorsSystems.enter());
        }
        return app;
    }
    // snippet: end

    @GameSystem
    static void arrive(Commands commands, GlobalRng seeds) {
        commands.spawn(
                        new Name("hero"),
                        new Hero(1, 0, 2, 0),
                        new Health(HEALTH, HEALTH),
                        new Place(0, 0),
                        RngComponent.from(seeds))
                .then((world, hero) -> world.spawn(new Item(Item.Kind.POTION, 15), new CarriedBy(hero)));
    }
}
