package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Lists that are long enough to be indexed, and trees that are deep enough. A quadratic cost would take minutes here. */
class LargeHierarchyTest {
    private static final int MANY = 200_000;

    private final World world = new App().world();

    @Property(tries = 15)
    void aLongListAgreesWithAModelAndEarlierListsStayAsTheyWere(@ForAll long seed) {
        App app = new App();
        World each = app.world();
        Random random = new Random(seed);
        Entity parent = each.spawn();
        List<Entity> model = new ArrayList<>(each.spawnBatch(60 + random.nextInt(300), new ChildOf(parent)));
        Snapshot snapshot = app.snapshot();
        List<Entity> atSnapshot = List.copyOf(model);
        List<List<Entity>> taken = new ArrayList<>();
        List<List<Entity>> expected = new ArrayList<>();
        for (int step = 0; step < 600; step++) {
            int op = random.nextInt(100);
            int at = random.nextInt(model.size());
            if (op < 20) {
                model.add(each.spawn(new ChildOf(parent)));
            } else if (op < 40 && model.size() > 1) {
                each.despawn(model.remove(at));
            } else if (op < 75) {
                int index = random.nextInt(model.size() + 5);
                Entity moved = model.remove(at);
                each.reorder(moved, ChildOf.class, index);
                model.add(Math.min(index, model.size()), moved);
            } else if (op == 75) {
                app.restore(snapshot);
                model = new ArrayList<>(atSnapshot);
            } else if (op == 76) {
                snapshot = app.snapshot();
                atSnapshot = List.copyOf(model);
            } else if (op == 77) {
                each.compact();
            } else {
                assertThat(each.children(parent).get(at)).isEqualTo(model.get(at));
                taken.add(each.children(parent));
                expected.add(List.copyOf(model));
            }
        }
        assertThat(taken).isEqualTo(expected);
        assertThat(each.relations(ChildOf.class).descendants(parent)).isEqualTo(model);
    }

    @Property(tries = 15)
    void aLoopIsFoundAtAnyDepthAlsoAfterARestore(@ForAll long seed) {
        App app = new App();
        World each = app.world();
        Random random = new Random(seed);
        List<Entity> all = each.spawnBatch(600);
        Map<Entity, Entity> parents = new HashMap<>();
        for (int i = 1; i < all.size(); i++) {
            each.insert(all.get(i), new ChildOf(all.get(i - 1)));
            parents.put(all.get(i), all.get(i - 1));
        }
        Snapshot chain = app.snapshot();
        Map<Entity, Entity> inChain = Map.copyOf(parents);
        for (int step = 1; step < 300; step++) {
            Entity source = all.get(random.nextInt(all.size()));
            Entity target = all.get(random.nextInt(all.size()));
            Entity above = target;
            while (above != null && !above.equals(source)) {
                above = parents.get(above);
            }
            if (step % 60 == 0) {
                app.restore(chain);
                parents = new HashMap<>(inChain);
            } else if (step % 13 == 0) {
                each.remove(source, ChildOf.class);
                parents.remove(source);
            } else if (above != null) {
                assertThatThrownBy(() -> each.insert(source, new ChildOf(target)))
                        .hasMessageContaining("loop");
            } else {
                each.insert(source, new ChildOf(target));
                parents.put(source, target);
            }
        }
    }

    @Test
    void transientSourcesFollowALongListAndThreadsMayReadAtOnce() {
        Entity parent = world.spawn();
        Entity cosmetic = world.spawn(new TransientEntity(), new ChildOf(parent));
        List<Entity> expected = new ArrayList<>(world.spawnBatch(5_000, new ChildOf(parent)));
        expected.add(cosmetic);
        assertThat(world.children(parent).get(5_000)).isEqualTo(cosmetic);
        List<Entity> children = world.children(parent);
        world.despawn(parent);
        assertThat(IntStream.range(0, children.size())
                        .parallel()
                        .mapToObj(children::get)
                        .toList())
                .isEqualTo(expected);
    }

    @Test
    void everyChildIsMovedToTheMiddleAndThenTakenFromTheFront() {
        Entity parent = world.spawn();
        List<Entity> children = world.spawnBatch(MANY, new ChildOf(parent));
        children.forEach(child -> world.reorder(child, ChildOf.class, MANY / 2));
        assertThat(world.children(parent).get(MANY / 2)).isEqualTo(children.get(MANY - 1));
        while (!world.children(parent).isEmpty()) {
            world.despawn(world.children(parent).get(0));
        }
        assertThat(world.entityCount()).isOne();
    }

    @Test
    void everyLinkOfAChainIsCutAndJoinedAgain() {
        List<Entity> chain = world.spawnBatch(MANY);
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 1; i < MANY; i++) {
                world.remove(chain.get(i), ChildOf.class);
                world.insert(chain.get(i), new ChildOf(chain.get(i - 1)));
            }
        }
        assertThatThrownBy(() -> world.insert(chain.get(0), new ChildOf(chain.get(MANY - 1))))
                .hasMessageContaining("loop");
    }
}
