package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.DisabledTree;
import dev.covey.ecs.Entity;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.ecs.transform.DrawnTransform2;
import dev.covey.ecs.transform.GlobalTransform2;
import dev.covey.ecs.transform.Transform2;
import dev.covey.ecs.transform.Transform2Mut;
import dev.covey.ecs.transform.TransformPlugin;
import dev.covey.ecs.transform.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of the page on transforms. */
class TanksTest {
    private final List<Vec2> canvas = new ArrayList<>();

    // snippet: drawing
    @GameSystem // In FIXED_UPDATE.
    static void drive(Transform2Mut transform, FixedTime time) {
        transform.x(transform.x() + 4 * time.deltaSeconds());
    }

    @GameSystem // In POST_UPDATE.
    void draw(DrawnTransform2 drawn) {
        canvas.add(drawn.pose().position());
    }
    // snippet: end

    @Test
    void aTurretRidesOnItsTank() {
        // snippet: TransformPlugin
        App app = new App().addPlugins(new TransformPlugin());
        Entity tank = app.world().spawn(Transform2.at(10, 0));
        Entity turret = app.world().spawn(Transform2.at(0, 2), new ChildOf(tank));
        app.tick();
        Vec2 place = app.world().get(turret, GlobalTransform2.class).position(); // 10, 2
        // snippet: end
        assertThat(place).isEqualTo(new Vec2(10, 2));

        World world = app.world();
        Entity crane = world.spawn(Transform2.at(3, 3));
        app.tick();
        // snippet: reparent
        GlobalTransform2 now = world.get(turret, GlobalTransform2.class);
        world.insert(turret, new ChildOf(crane), now.relativeTo(world.get(crane, GlobalTransform2.class)));
        // snippet: end
        app.tick();
        assertThat(world.get(turret, GlobalTransform2.class).position()).isEqualTo(place);
    }

    @Test
    void aTankIsDrawnBetweenTwoTicks() {
        App app = new App()
                .tickRate(1)
                .addPlugins(new TransformPlugin())
                .addSystems(Schedules.FIXED_UPDATE, TanksTestSystems.drive())
                .addSystems(Schedules.POST_UPDATE, TanksTestSystems.draw(this));
        app.world().spawn(Transform2.IDENTITY);
        app.update(0);
        app.update(1_500_000_000);
        assertThat(canvas).containsExactly(new Vec2(0, 0), new Vec2(2, 0));
    }

    @Test
    void aTrapSleepsOnWhenItsRoomWakes() {
        World world = new App().world();
        // snippet: disabling
        Entity room = world.spawn();
        Entity chest = world.spawn(new ChildOf(room));
        Entity trap = world.spawn(new ChildOf(room), new Disabled());

        world.insert(room, new DisabledTree()); // All three are disabled.
        world.remove(room, DisabledTree.class); // The room and the chest wake, and the trap does not.
        // snippet: end
        assertThat(List.of(room, chest, trap))
                .filteredOn(entity -> world.has(entity, Disabled.class))
                .containsExactly(trap);
    }
}
