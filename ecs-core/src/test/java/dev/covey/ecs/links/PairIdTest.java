package dev.covey.ecs.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.CloneFilter;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.save.Scene;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A stale id, or one that a client sends, can be that of a pair. To a game it is dead. */
class PairIdTest {
    private final App app = new App();
    private final World world = app.world();
    private final Entity ann = world.spawn();
    private final Entity bob = world.spawn();
    private Entity pair;
    private long before;

    @BeforeEach
    void link() {
        world.link(ann, new Admires(bob, 1));
        pair = app.pluginAccess().pairsAt(ann).get(0);
        before = app.digest();
    }

    @Test
    void theWorldRefusesIt() {
        List<ThrowingCallable> calls = List.of(
                () -> world.link(ann, new Admires(pair, 1)),
                () -> world.link(pair, new Admires(ann, 1)),
                () -> world.insert(pair, new Cheer(1)),
                () -> world.insert(pair, new Cheer(1), new ChildOf(ann)),
                () -> world.insertIfNew(pair, new Cheer(1)),
                () -> world.insert(ann, new ChildOf(pair)),
                () -> world.spawn(new ChildOf(pair)),
                () -> world.cloneEntity(pair),
                () -> world.get(pair, Cheer.class),
                () -> world.componentsOf(pair),
                () -> world.linksOf(pair),
                () -> world.query(PairsTest.Anybody.class).get(pair),
                () -> Scene.of(world, List.of(pair)));
        assertThat(calls).allSatisfy(call -> assertThatThrownBy(call).isInstanceOf(DeadEntityException.class));
        assertThat(world.isAlive(pair)).isFalse();
        assertThat(world.despawn(pair)).isFalse();
        assertThat(app.digest()).isEqualTo(before);
    }

    @Test
    void commandsForItAreDroppedAloneAndInRuns() {
        Commands commands = world.commands();
        List<Runnable> calls = List.of(
                () -> commands.link(ann, new Admires(pair, 1)),
                () -> commands.link(pair, new Admires(ann, 1)),
                () -> commands.unlink(pair, Admires.class, ann),
                () -> commands.insert(pair, new Cheer(1)),
                () -> commands.insertIfNew(pair, new Cheer(1)),
                () -> commands.insert(ann, new ChildOf(pair)),
                () -> commands.spawn(new ChildOf(pair)),
                () -> commands.remove(pair, Cheer.class),
                () -> commands.cloneEntity(pair, CloneFilter.ALL, (each, clone) -> {}),
                () -> commands.trigger("poked", pair),
                () -> commands.despawn(pair));
        for (int repeats : new int[] {1, 20}) {
            long dropped = world.droppedCommands();
            for (Runnable call : calls) {
                for (int i = 0; i < repeats; i++) {
                    call.run();
                }
            }
            world.flush();
            assertThat(world.droppedCommands() - dropped).isEqualTo((long) repeats * calls.size());
        }
        assertThat(app.digest()).isEqualTo(before);
    }

    @Test
    void aSceneThatGetsItForAnOutsiderLosesThoseLinks() {
        world.insert(ann, new ChildOf(bob));
        Entity copy =
                Scene.of(world, List.of(ann)).spawn(world, outsider -> pair).get(0);
        assertThat(world.componentsOf(copy)).isEmpty();
        assertThat(world.linksOf(copy)).isEmpty();
    }
}
