package dev.covey.net;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.Latched;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.With;
import dev.covey.ecs.World;
import dev.covey.rng.RngComponent;

/** A game of one runner who shoots. Server and client run the same systems. */
final class Runner {
    static final int SHOT_TICKS = 20;

    private Runner() {}

    @Input
    record Keys(int right, int down, @Latched boolean fire) {}

    @Component
    @Replicated
    @Quantize(min = -4096, max = 4096, step = 0.01)
    record Place(float x, float y) {}

    @Component
    @Replicated
    record Gun(int shots, int criticals) {}

    @Component
    @Replicated
    record Shot(long endsAt, boolean critical) {}

    @Component
    record Stamina(int spent) {}

    static App addSystems(App app) {
        return app.addSystems(Schedules.FIXED_UPDATE, RunnerSystems.run(), RunnerSystems.shoot(), RunnerSystems.fly());
    }

    @GameSystem
    @With(Gun.class)
    static void run(Runner_PlaceMut place, Owner owner, Inputs<Keys> inputs) {
        Keys keys = inputs.of(owner.client());
        place.set(new Place(place.x() + keys.right() * 0.137f, place.y() + keys.down() * 0.137f));
    }

    @GameSystem
    static void shoot(
            Runner_GunMut gun,
            RngComponent luck,
            Place place,
            Owner owner,
            Inputs<Keys> inputs,
            FixedTime time,
            Commands commands) {
        if (inputs.of(owner.client()).fire()) {
            Shot shot = new Shot(time.tick() + SHOT_TICKS, luck.chance(0.3));
            gun.set(new Gun(gun.shots() + 1, gun.criticals() + (shot.critical() ? 1 : 0)));
            commands.spawn(shot, place, owner, new Predicted());
        }
    }

    @GameSystem
    static void fly(Entity self, Runner_PlaceMut place, Shot shot, FixedTime time, Commands commands) {
        place.x(place.x() + 0.731f);
        if (time.tick() >= shot.endsAt()) {
            commands.despawn(self);
        }
    }

    @GameSystem
    static void tire(Runner_StaminaMut stamina) {
        stamina.spent(stamina.spent() + 1);
    }

    static Entity spawn(World world, int client) {
        return world.spawn(
                new Place(0, 0), new Gun(0, 0), RngComponent.seeded(client), new Owner(client), new Predicted());
    }
}
