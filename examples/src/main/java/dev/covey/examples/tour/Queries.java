package dev.covey.examples.tour;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Without;
import dev.covey.ecs.World;
import org.jspecify.annotations.Nullable;

final class Queries {
    private Queries() {}

    // snippet: start
    @Component
    record Health(int points) {}

    @Component
    record Shield(int strength) {}

    @Component
    record Frozen() {}

    @QueryData
    @Without(Frozen.class)
    interface Patient {
        Entity entity();

        Queries_HealthMut health();

        @Nullable
        Shield shield();
    }

    static void run() {
        World world = new App().world();
        Entity knight = world.spawn(new Health(10), new Shield(3));
        world.spawn(new Health(5));
        world.spawn(new Health(1), new Frozen());

        Query<Patient> patients = world.query(Patient.class);
        patients.forEach(patient -> patient.health().points(patient.health().points() + 1));
        for (Patient patient : patients) {
            System.out.println(patient.entity() + " " + patient.health() + " " + patient.shield());
        }

        world.despawn(knight);
        System.out.println(world.spawn() + " reuses the slot; the knight is alive: " + world.isAlive(knight));
    }
    // snippet: end
}
