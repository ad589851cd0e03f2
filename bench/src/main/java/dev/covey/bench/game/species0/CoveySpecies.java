package dev.covey.bench.game.species0;

import dev.covey.bench.game.Game;
import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.With;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

public final class CoveySpecies implements Game.InCovey {
    @GameSystem
    @Without(Stunned.class)
    static void walk(CoveySpecies_PlaceMut place, Motion motion) {
        place.x(place.x() + motion.x());
        place.y(place.y() + motion.y());
    }

    @GameSystem
    static void chase(
            CoveySpecies_MotionMut motion,
            CoveySpecies_PlaceRef place,
            CoveySpecies_TargetRef target,
            Query<Landmark> landmarks) {
        CoveySpecies_PlaceRef goal = landmarks.get(target.beacon()).place();
        motion.x(Math.signum(goal.x() - place.x()));
        motion.y(Math.signum(goal.y() - place.y()));
    }

    @GameSystem
    static void warm(Entity self, CoveySpecies_HeatMut heat, CoveySpecies_WarmingRef warming, Commands commands) {
        heat.degrees(heat.degrees() + warming.degrees());
        if (heat.degrees() >= Traits.TOO_HOT) {
            heat.degrees(0);
            commands.insert(self, new Burning(Traits.BURN_TICKS));
            commands.insert(self, new Stunned());
        }
    }

    @GameSystem
    @With(Stunned.class)
    static void burn(Entity self, CoveySpecies_BurningMut burning, Commands commands) {
        burning.ticks(burning.ticks() - 1);
        if (burning.ticks() == 0) {
            commands.remove(self, Burning.class);
            commands.remove(self, Stunned.class);
        }
    }

    // With the world's own methods and a for loop, so that those too meet every type.
    @GameSystem
    static void renew(World world) {
        List<Entity> old = new ArrayList<>();
        for (Mortal mortal : world.query(Mortal.class)) {
            CoveySpecies_AgeMut age = mortal.age();
            age.ticks(age.ticks() + 1);
            if (age.ticks() == Traits.LIFETIME) {
                old.add(mortal.entity());
            }
        }
        for (Entity entity : old) {
            int number = world.get(entity, Identity.class).number();
            Entity reborn = spawn(world, number, 0);
            if (Traits.chases(number)) {
                world.insert(reborn, world.get(entity, Target.class));
            }
            world.despawn(entity);
        }
    }

    @Override
    public LongSupplier settle(App app, int creatures) {
        World world = app.addSystems(
                        Schedules.FIXED_UPDATE,
                        Systems.chain(
                                CoveySpeciesSystems.walk(),
                                CoveySpeciesSystems.chase(),
                                CoveySpeciesSystems.warm(),
                                CoveySpeciesSystems.burn(),
                                CoveySpeciesSystems.renew()))
                .world();
        List<Entity> beacons =
                world.spawnBatch(Traits.BEACONS, number -> new Object[] {new Beacon(), new Place(number, -number)});
        for (int number = 0; number < creatures; number++) {
            Entity creature = spawn(world, number, Traits.age(number));
            if (Traits.chases(number)) {
                world.insert(creature, new Target(beacons.get(Traits.beacon(number))));
            }
        }
        return () -> world.query(Mortal.class).entities().stream()
                .mapToLong(creature -> (long) world.get(creature, Place.class).x()
                        + world.get(creature, Heat.class).degrees())
                .sum();
    }

    private static Entity spawn(World world, int number, int age) {
        return world.spawn(
                new Identity(number),
                new Place(0, 0),
                new Motion(1, 0),
                new Heat(Traits.heat(number)),
                new Warming(Traits.warming(number)),
                new Age(age));
    }

    @Component
    record Identity(int number) {}

    @Component
    record Place(float x, float y) {}

    @Component
    record Motion(float x, float y) {}

    @Component
    record Heat(int degrees) {}

    @Component
    record Warming(int degrees) {}

    @Component
    record Age(int ticks) {}

    @Component
    record Target(Entity beacon) {}

    @Component(sparse = true)
    record Burning(int ticks) {}

    @Component
    record Stunned() {}

    @Component
    record Beacon() {}

    @QueryData
    @With(Beacon.class)
    interface Landmark {
        CoveySpecies_PlaceRef place();
    }

    @QueryData
    interface Mortal {
        Entity entity();

        CoveySpecies_AgeMut age();
    }
}
