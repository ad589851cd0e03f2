package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Log;
import dev.covey.ecs.fixture.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FollowOnOrderTest {
    private final Log log = new Log();
    private final App app = new App().onAdd(Name.class, (each, entity, name) -> log.add(name.value()));
    private final World world = app.world();

    @GameSystem
    static void spawnQAndR(Commands commands) {
        commands.spawn(new Name("Q"));
        commands.spawn(new Name("R"));
    }

    @Property(tries = 50)
    void aTreeOfCommandsAndEventsAppliesInPreorder(@ForAll long seed) {
        Random random = new Random(seed);
        List<List<Integer>> setsOff = new ArrayList<>();
        for (int node = 0; node < 60; node++) {
            setsOff.add(new ArrayList<>());
            if (node > 0) {
                setsOff.get(random.nextInt(node)).add(node);
            }
        }
        List<Integer> seen = new ArrayList<>();
        App game = new App()
                .onAdd(Health.class, (each, entity, node) -> react(each, node.points(), setsOff, seen))
                .addObserver(Integer.class, (each, on) -> react(each, on.event(), setsOff, seen));
        game.world().spawn(new Health(0));
        assertThat(seen).isEqualTo(preorder(0, setsOff).boxed().toList());
    }

    @Test
    void aPendingSpawnKeepsItsEntityWhateverComesBetween() {
        List<PendingSpawn> later = new ArrayList<>();
        app.onAdd(Frozen.class, (each, entity, value) -> {
            each.commands().spawn(new Name("Q"), new Health(1)).withChild(new Name("Q's child"));
            later.add(each.commands().spawn(new Name("R")).withChild(new Name("R's first")));
        });
        app.onAdd(Health.class, (each, entity, value) -> {
            each.commands().spawn(new Name("S")).withChild(new Name("S's child"));
            later.get(0).spawnChild(new Name("R's second")).withChild(new Name("R's second's child"));
        });
        world.spawn(new Frozen());

        assertThat(log.take())
                .containsExactly(
                        "Q", "S", "S's child", "Q's child", "R", "R's first", "R's second", "R's second's child");
        for (Entity entity : world.entities()) {
            world.find(entity, ChildOf.class)
                    .ifPresent(link -> assertThat(world.get(entity, Name.class).value())
                            .startsWith(world.get(link.parent(), Name.class).value() + "'s"));
        }
        assertThat(world.droppedCommands()).isZero();
    }

    @Test
    void aSystemThatAnObserverRunsHasItsHooksCommandsAppliedInBetween() {
        SystemConfig system = FollowOnOrderTestSystems.spawnQAndR();
        app.registerSystem(system)
                .onAdd(Name.class, (each, entity, name) -> {
                    if (name.value().equals("Q")) {
                        each.commands().spawn(new Name("S"));
                        each.trigger("event");
                    } else if (name.value().equals("R")) {
                        each.commands().spawn(new Name("behind the event"));
                    }
                })
                .addObserver(String.class, (each, on) -> log.add(on.event()))
                .addObserver(Integer.class, (each, on) -> {
                    each.commands().spawn(new Name("before"));
                    each.runSystem(system);
                    each.commands().spawn(new Name("after"));
                    log.add("observer done");
                });
        world.trigger(1);
        assertThat(log.take())
                .containsExactly("Q", "S", "R", "observer done", "before", "event", "behind the event", "after");
    }

    @Test
    void aFailureDiscardsEachWaitingValueOnceAndNoneThatWasStored() {
        List<Sprite> sprites = List.of(new Sprite(), new Sprite(), new Sprite());
        List<Sprite> discarded = new ArrayList<>();
        app.onDiscard(Sprite.class, discarded::add).onAdd(Frozen.class, (each, entity, value) -> {
            each.commands().queue(applied -> {
                throw new IllegalStateException("no");
            });
            each.commands().spawn(sprites.get(2));
        });
        world.commands().spawn(new Frozen(), sprites.get(0));
        world.commands().spawn(sprites.get(1));
        assertThatThrownBy(world::flush).hasMessage("no");
        world.flush();
        assertThat(discarded).containsExactlyInAnyOrder(sprites.get(1), sprites.get(2));
        assertThat(world.entityCount()).isOne();
    }

    private static void react(World world, int node, List<List<Integer>> setsOff, List<Integer> seen) {
        for (int next : setsOff.get(node)) {
            switch (next % 3) {
                case 0 -> world.commands().spawn(new Health(next));
                case 1 -> world.commands().trigger(next);
                default -> world.trigger(next);
            }
        }
        seen.add(node);
    }

    private static IntStream preorder(int node, List<List<Integer>> setsOff) {
        return IntStream.concat(
                IntStream.of(node), setsOff.get(node).stream().flatMapToInt(next -> preorder(next, setsOff)));
    }
}
