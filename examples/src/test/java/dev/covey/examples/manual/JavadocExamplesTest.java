package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Condition;
import dev.covey.ecs.Conditions;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.Timer;
import dev.covey.ecs.World;
import dev.covey.ecs.grid.TileGrid;
import dev.covey.ecs.reflect.ValueText;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.rng.Rng;
import dev.covey.rng.RngPlugin;
import dev.covey.rng.WorldSeed;
import dev.covey.rng.WyRand;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Runs the examples of the Javadoc. A snippet in this package that is named after a type stands in that type's Javadoc. */
class JavadocExamplesTest {
    @Test
    void anAppTicks() {
        // snippet: App
        try (App app = new App().addSystems(Schedules.FIXED_UPDATE, RulesSystems.drift())) {
            app.world().spawn(new Position(0, 0));
            app.tick(); // One tick, as in a test.
            app.update(16_666_667); // One frame, with the ticks that are due, as in a game loop.
        }
        // snippet: end
    }

    @Test
    void aWorldHoldsComponents() {
        App app = new App();
        // snippet: World
        World world = app.world();
        Entity hero = world.spawn(new Position(0, 0), new Health(100));
        world.insert(hero, new Health(90)); // Replaces the old value.
        int points = world.get(hero, Health.class).points();
        world.despawn(hero);
        // snippet: end
        assertThat(points).isEqualTo(90);
    }

    @Test
    void systemsRunInOrderAndUnderConditions() {
        App app = new App().addPlugins(new Rules.ScorePlugin());
        // snippet: SystemConfig
        app.addSystems(
                Schedules.FIXED_UPDATE,
                Systems.chain(RulesSystems.rumble(), RulesSystems.shake()),
                RulesSystems.die().after(RulesSystems.shake()));
        // snippet: end
        // snippet: Conditions
        Condition everySecond = Conditions.everyTicks(60);
        Condition nobodyLeft = Conditions.not(Conditions.anyWithComponent(Health.class));
        app.addSystems(Schedules.FIXED_UPDATE, RulesSystems.sendWave().runIf(everySecond.and(nobodyLeft)));
        // snippet: end
        app.world().spawn(new Position(0, 0), new Health(10));
        for (int i = 0; i < 61; i++) {
            app.tick();
        }
        assertThat(app.world().entities())
                .map(entity -> app.world().get(entity, Name.class).value())
                .containsExactlyInAnyOrder("grave", "wave 1");
        assertThat(app.world().resource(Rules.Score.class).points()).isEqualTo(61);
    }

    @Test
    void aCannonFiresAndALoadWeighs() {
        App app = new App()
                .addSystems(Schedules.FIXED_UPDATE, RulesSystems.fire(), RulesSystems.heal(), RulesSystems.stagger());
        Entity porter = app.world().spawn(new Position(0, 0), new Health(1));
        app.world().spawn(new Cannon(Timer.once(Duration.ofMillis(1))), new Rules.CarriedBy(porter, 2));
        app.tick();
        assertThat(app.world().get(porter, Health.class).points()).isEqualTo(99);
        assertThat(app.world().entityCount()).isEqualTo(3);
    }

    @Test
    void aSnapshotUndoesATick() {
        App app = RulesTest.game(1).startup();
        long digest = app.digest();
        // snippet: Snapshot
        Snapshot before = app.snapshot();
        app.tick();
        app.restore(before); // The world is as it was before the tick.
        // snippet: end
        assertThat(app.digest()).isEqualTo(digest);
    }

    @Test
    void generatorsDraw() {
        // snippet: Rng
        Rng rng = new WyRand(42);
        int die = rng.intBetween(1, 6); // Both ends are included.
        int damage = rng.chance(0.1) ? 2 * die : die;
        // snippet: end
        assertThat(damage).isBetween(1, 12);
        // snippet: RngPlugin
        App app = new App().addPlugins(RngPlugin.seeded(42));
        // snippet: end
        // snippet: WorldSeed
        WorldSeed seed = app.world().resource(WorldSeed.class);
        int trees = seed.derive(3, -2).intBetween(0, 99); // Always the same for the map's cell 3, -2.
        // snippet: end
        assertThat(trees).isEqualTo(seed.derive(3, -2).intBetween(0, 99));
    }

    @Test
    void aGridHoldsTiles() {
        App app = new App();
        // snippet: TileGrid
        app.insertResource(new TileGrid(256, 128, 2)); // Width, height and layers.
        TileGrid map = app.world().resource(TileGrid.class); // A system takes ResMut<TileGrid>.
        map.set(10, 20, 1, 7); // x, y, layer and tile.
        int tile = map.get(10, 20, 1);
        // snippet: end
        assertThat(tile).isEqualTo(7);
    }

    @Test
    void aValueIsWrittenAsTextAndReadBack() {
        // snippet: value-text
        ValueType type = World.typeOf(Position.class).valueType();
        String plain = ValueText.plain(type, new Position(1, 2)); // Position(x=1.0, y=2.0)
        String json = ValueText.json(type, new Position(1, 2)); // {"x": 1.0, "y": 2.0}
        Position read = (Position) ValueText.parse(type, plain);
        // snippet: end
        assertThat(plain).isEqualTo("Position(x=1.0, y=2.0)");
        assertThat(json).isEqualTo("{\"x\": 1.0, \"y\": 2.0}");
        assertThat(read).isEqualTo(new Position(1, 2));
    }
}
