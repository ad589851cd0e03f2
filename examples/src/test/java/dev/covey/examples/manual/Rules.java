package dev.covey.examples.manual;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Input;
import dev.covey.ecs.Latched;
import dev.covey.ecs.Local;
import dev.covey.ecs.Message;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.MessageWriter;
import dev.covey.ecs.Name;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Query;
import dev.covey.ecs.QueryData;
import dev.covey.ecs.Relations;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Resource;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Without;
import dev.covey.rng.GlobalRng;
import dev.covey.rng.RngComponent;

/** The systems that the Javadoc and the page on testing show. */
final class Rules {
    private Rules() {}

    // snippet: GameSystem
    @GameSystem // Runs once for each entity that has a Position.
    static void drift(PositionMut position, FixedTime time) {
        position.x(position.x() + 2 * time.deltaSeconds());
    }
    // snippet: end

    // snippet: Commands
    @GameSystem
    static void die(Entity self, Health health, Position at, Commands commands) {
        if (health.points() <= 0) {
            commands.despawn(self);
            commands.spawn(new Name("grave"), at);
        }
    }
    // snippet: end

    // snippet: QueryData
    @QueryData
    @Without(Cannon.class)
    interface Patient {
        Position position(); // Read.

        HealthMut health(); // Read and written.
    }
    // snippet: end

    // snippet: Query
    @GameSystem
    static void heal(Query<Patient> patients) { // Patient is a @QueryData interface.
        patients.forEach(patient -> patient.health().points(100));
    }
    // snippet: end

    // snippet: Resource
    @Resource // Give it a first value with app.insertResource(new Score(0)).
    record Score(int points) {}

    @GameSystem
    static void survive(Rules_ScoreMut score) { // Generated for a Score that is nested in Rules.
        score.points(score.points() + 1);
    }
    // snippet: end

    // snippet: Message
    @Message
    record Quake(int damage) {}

    @GameSystem
    static void rumble(MessageWriter<Quake> quakes) {
        quakes.send(new Quake(10));
    }

    @GameSystem
    static void shake(MessageReader<Quake> quakes, Query<Patient> patients) {
        for (Quake quake : quakes) {
            for (Patient patient : patients) {
                patient.health().points(patient.health().points() - quake.damage());
            }
        }
    }
    // snippet: end

    // snippet: Input
    @Input // In each frame the game calls app.input(new Pad(direction, jump)).
    record Pad(int direction, @Latched boolean jump) {}

    @GameSystem
    static void steer(PositionMut position, Pad pad) {
        position.x(position.x() + pad.direction());
    }
    // snippet: end

    // snippet: Local
    @GameSystem
    static void sendWave(Local<Integer> wave, Commands commands) {
        wave.set(wave.get() + 1);
        commands.spawn(new Name("wave " + wave.get()));
    }
    // snippet: end

    // snippet: Relationship
    @Component
    @Relationship
    record CarriedBy(Entity carrier, int slot) {}

    @GameSystem
    static void stagger(Entity self, HealthMut health, Relations<CarriedBy> carried) {
        health.points(health.points() - carried.sources(self).size());
    }
    // snippet: end

    // snippet: Timer
    @GameSystem // Cannon is a component with the field Timer reload.
    static void fire(CannonMut cannon, Commands commands, FixedTime time) {
        cannon.reload(cannon.reload().tick(time));
        if (cannon.reload().justFinished()) {
            commands.spawn(new Name("ball"));
        }
    }
    // snippet: end

    // snippet: GlobalRng
    @GameSystem
    static void hatch(Commands commands, GlobalRng rng) {
        commands.spawn(new Position(rng.intBetween(0, 99), 0), RngComponent.from(rng));
    }
    // snippet: end

    // snippet: RngComponent
    @GameSystem // Each entity draws from its own generator, so this can run on all cores.
    static void wander(PositionMut position, RngComponent rng) {
        position.y(position.y() + rng.intBetween(-1, 1));
    }
    // snippet: end

    // snippet: Plugin
    static final class ScorePlugin implements Plugin { // Add it with app.addPlugins(new ScorePlugin()).
        @Override
        public void build(App app) {
            app.insertResource(new Score(0)).addSystems(Schedules.FIXED_UPDATE, RulesSystems.survive());
        }
    }
    // snippet: end
}
