package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Derived;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.Res;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.replay.DeterminismCheck;
import dev.covey.ecs.save.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The manual's example of a system that spawns a prefab. */
class SpawnerTest {
    // snippet: spawner
    @Derived // Every run builds the same prefabs, so the simulation may use them although they are not saved.
    record Prefabs(Scene goblin) {}

    @GameSystem
    static void ambush(Res<Prefabs> prefabs, Commands commands) {
        Scene goblin = prefabs.get().goblin();
        commands.queue(world -> {
            Entity copy = goblin.spawn(world).get(0);
            world.insert(copy, new Position(8, 0));
        });
    }

    static App game() {
        try (App workshop = new App()) { // Keeps the original out of the game's world.
            Entity goblin = workshop.world().spawn(new Health(5));
            workshop.world().spawn(new Name("club"), new ChildOf(goblin));
            return new App()
                    .insertResource(new Prefabs(Scene.of(workshop.world(), List.of(goblin))))
                    .addSystems(Schedules.FIXED_UPDATE, SpawnerTestSystems.ambush());
        }
    }
    // snippet: end

    @Test
    void eachTickSpawnsAGoblinWithItsClub() {
        App app = game();
        app.tick();
        app.tick();
        assertThat(app.world().entityCount()).isEqualTo(4);
        DeterminismCheck.of(seed -> game()).seeds(1).ticks(5).verify();
    }
}
