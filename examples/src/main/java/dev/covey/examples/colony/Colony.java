package dev.covey.examples.colony;

import dev.covey.definitions.DefinitionsPlugin;
import dev.covey.ecs.App;
import dev.covey.ecs.Condition;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.Systems;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.rng.RngPlugin;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Sets up the colony. Settlers work by day, make friends at the fire, and sleep at night. */
public final class Colony {
    public static final int TICKS_PER_SECOND = 30;

    private Colony() {}

    public static App create(long seed, DefinitionsPlugin definitions) {
        SystemConfig work = Systems.chain(WorkSystems.claim(), WorkSystems.setOut(), WorkSystems.harvest());
        SystemConfig growth = Systems.chain(GrowthSystems.build(), GrowthSystems.welcome());
        Condition eachSecond = Conditions.everyTicks(TICKS_PER_SECOND);
        String own = Colony.class.getPackageName(); // The other examples have types of the same names.
        return new App()
                .tickRate(TICKS_PER_SECOND)
                .addPlugins(RngPlugin.seeded(seed), new TransformPlugin(), definitions.preferring(own))
                .insertResource(new Clock(1, Duration.ZERO))
                .insertResource(new Chronicle(List.of()))
                .initState(Hour.DAY)
                .addComputedState(Lamps.class, now -> now.is(Hour.DAY) ? Optional.empty() : Optional.of(Lamps.LIT))
                .addSystems(Schedules.STARTUP, LandSystems.found())
                .addSystems(Schedules.onEnter(Hour.EVENING), WorkSystems.stop(), FriendsSystems.takeSeat())
                .addSystems(Schedules.onEnter(Lamps.LIT), DaysSystems.kindle())
                .addSystems(Schedules.onEnter(Hour.NIGHT), GrowthSystems.dine(), DaysSystems.goHome())
                .addSystems(Schedules.onExit(Hour.NIGHT), DaysSystems.wake())
                .addSystems(Schedules.FIXED_PRE_UPDATE, DaysSystems.pass(), LandSystems.scatter(), LandSystems.plant())
                .addSystems(
                        Schedules.FIXED_UPDATE,
                        LandSystems.regrow(),
                        MotionSystems.walk(),
                        work.runIf(Conditions.inState(Hour.DAY)),
                        WorkSystems.deliver(),
                        growth.runIf(eachSecond).runIf(Conditions.inState(Hour.DAY)),
                        FriendsSystems.chat().runIf(eachSecond).runIf(Conditions.inState(Hour.EVENING)),
                        FriendsSystems.drift().runIf(eachSecond),
                        DaysSystems.fallAsleep().runIf(Conditions.inState(Hour.NIGHT)))
                .addSystems(
                        Schedules.FIXED_POST_UPDATE,
                        MotionSystems.spin(),
                        MotionSystems.swing(),
                        MotionSystems.ripen(),
                        ChronicleSystems.write())
                .addObserver(Work.FIRST_HARVEST)
                .addPlugins(new BeesMod());
    }
}
