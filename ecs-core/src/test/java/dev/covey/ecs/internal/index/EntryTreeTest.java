package dev.covey.ecs.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Entity;
import dev.covey.ecs.reflect.ScalarType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EntryTreeTest {
    private static final int IDS = 12_000;

    @Property(tries = 6, seed = "1")
    void followsASortedSetAndLeavesSharedTreesAlone(@ForAll long seed) {
        Random random = new Random(seed);
        TreeSet<Long> model = new TreeSet<>();
        EntryTree tree = EntryTree.empty(ScalarType.LONG);
        List<EntryTree> shared = new ArrayList<>();
        List<List<Entity>> expected = new ArrayList<>();
        // It grows to three levels, and then shrinks to nothing.
        for (int step = 0; step < IDS || !model.isEmpty(); step++) {
            long id = random.nextInt(IDS);
            if (step >= IDS) {
                id = model.ceiling(id) == null ? model.first() : model.ceiling(id);
            }
            // Neighbours tie on the number, and then on the object.
            if (model.add(id)) {
                tree = tree.with(id / 100, id / 10, id);
            } else {
                model.remove(id);
                tree = tree.without(id / 100, id / 10, id);
            }
            assertThat(tree.first()).isEqualTo(model.isEmpty() ? Entity.NONE : Entity.fromBits(model.first()));
            if (random.nextInt(Math.min(400, 1 + model.size())) == 0) {
                shared.add(tree.share());
                expected.add(model.stream().map(Entity::fromBits).toList());
            }
        }
        assertThat(tree.size()).isZero();
        for (int i = 0; i < shared.size(); i++) {
            List<Entity> all = expected.get(i);
            int from = random.nextInt(all.size() + 1);
            assertThat(List.copyOf(shared.get(i)).equals(all)).as("iterated").isTrue();
            assertThat(all.equals(shared.get(i))).as("by index").isTrue();
            assertThat(List.copyOf(shared.get(i).subList(from, all.size())).equals(all.subList(from, all.size())))
                    .as("from %d", from)
                    .isTrue();
        }
    }
}
