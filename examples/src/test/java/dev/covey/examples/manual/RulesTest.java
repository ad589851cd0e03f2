package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.SystemConfig;
import dev.covey.ecs.World;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.rng.RngPlugin;
import org.junit.jupiter.api.Test;

/** The examples of the manual's page on testing a game. */
class RulesTest {
    // snippet: one-system
    @Test
    void theDeadLeaveAGrave() {
        try (App app = new App()) {
            World world = app.world();
            Entity dead = world.spawn(new Health(0), new Position(3, 4));
            Entity living = world.spawn(new Health(1), new Position(0, 0));

            world.runSystem(RulesSystems.die());

            assertThat(world.isAlive(dead)).isFalse();
            assertThat(world.isAlive(living)).isTrue();
            assertThat(world.entityCount()).isEqualTo(2); // The living one, and the grave.
        }
    }
    // snippet: end

    // snippet: with-state
    @Test
    void wavesAreNumbered() {
        SystemConfig sendWave = RulesSystems.sendWave();
        try (App app = new App().registerSystem(sendWave)) {
            World world = app.world();

            world.runSystem(sendWave);
            world.runSystem(sendWave);

            assertThat(world.entities())
                    .map(wave -> world.get(wave, Name.class).value())
                    .containsExactly("wave 1", "wave 2");
        }
    }
    // snippet: end

    // snippet: ticks
    @Test
    void theHeroWalksUntilAQuakeKillsHim() {
        try (App app = new App()
                .addSystems(Schedules.FIXED_UPDATE, RulesSystems.steer(), RulesSystems.shake(), RulesSystems.die())) {
            Entity hero = app.world().spawn(new Health(10), new Position(0, 0));

            app.input(new Rules.Pad(1, false)); // Holds until another value is given.
            app.tick();
            app.tick();
            assertThat(app.world().get(hero, Position.class)).isEqualTo(new Position(2, 0));

            app.send(new Rules.Quake(10));
            app.tick();
            assertThat(app.world().isAlive(hero)).isFalse();
        }
    }
    // snippet: end

    // snippet: determinism
    static App game(long seed) {
        return new App()
                .addPlugins(RngPlugin.seeded(seed))
                .addSystems(Schedules.STARTUP, RulesSystems.hatch())
                .addSystems(Schedules.FIXED_UPDATE, RulesSystems.steer(), RulesSystems.wander());
    }

    @Test
    void theGameIsDeterministic() {
        DeterminismCheck.of(RulesTest::game)
                .ticks(30)
                .player(app -> app.input(new Rules.Pad(1, false)))
                .verify();
    }
    // snippet: end
}
