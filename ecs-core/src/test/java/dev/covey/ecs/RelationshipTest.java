package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.DeadEntityException;
import dev.covey.ecs.error.InvalidDataException;
import dev.covey.ecs.fixture.Frozen;
import dev.covey.ecs.fixture.Likes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RelationshipTest {
    private final App app = new App();
    private final World world = app.world();
    private final Relations<ChildOf> family = world.relations(ChildOf.class);

    @Test
    void despawningAParentLeavesNoDeadLink() {
        Entity grandparent = world.spawn();
        Entity parent = world.spawn(new ChildOf(grandparent));
        Entity child = world.spawn(new ChildOf(parent));
        assertThat(family.ancestors(child)).containsExactly(parent, grandparent);
        assertThat(family.descendants(grandparent)).containsExactly(parent, child);

        world.despawn(parent);
        assertThat(world.isAlive(child)).isFalse();
        assertThat(world.children(grandparent)).isEmpty();
        assertThat(world.despawn(grandparent)).isTrue();
    }

    @Test
    void loopsAreRefusedWithTheTreeUnchanged() {
        Entity top = world.spawn();
        Entity middle = world.spawn(new ChildOf(top));
        Entity bottom = world.spawn(new ChildOf(middle));
        long before = app.digest();
        assertThatThrownBy(() -> world.insert(bottom, new ChildOf(bottom))).hasMessageContaining("would make a loop");
        assertThatThrownBy(() -> world.insert(top, new Frozen(), new ChildOf(bottom)))
                .hasMessageContaining("from entity 0:0 at 2:0");
        assertThatThrownBy(() -> world.spawn(new ChildOf(Entity.NONE))).isInstanceOf(DeadEntityException.class);
        assertThat(app.digest()).isEqualTo(before);
    }

    @Test
    void attachingToAParentThatDiedEarlierInTheBatchIsDropped() {
        Entity parent = world.spawn();
        Entity bystander = world.spawn();
        world.commands().despawn(parent);
        world.commands().spawn(new ChildOf(parent)).withChild(new Frozen()).then((each, entity) -> each.spawn());
        world.commands().insert(bystander, new ChildOf(parent));
        world.flush();
        assertThat(world.entities()).containsExactly(bystander);
        assertThat(world.componentsOf(bystander)).isEmpty();
        assertThat(world.droppedCommands()).isEqualTo(4);
    }

    @Test
    void aCommandLosesOnlyItsLinkToADeadEntityThatWouldNotOwnIt() {
        Entity holder = world.spawn();
        Entity bystander = world.spawn();
        world.commands().despawn(holder);
        world.commands().spawn(new Likes(holder), new Name("loot")).withChild(new Name("gem"));
        world.commands().insert(bystander, new Name("bystander"), new Likes(holder));
        world.commands().spawnBatch(2, number ->
                new Object[] {new Name("coin " + number), number == 0 ? new ChildOf(holder) : new Likes(holder)});
        world.flush();
        assertThat(world.entities())
                .noneMatch(entity -> world.has(entity, Likes.class))
                .extracting(entity -> world.get(entity, Name.class).value())
                .containsExactlyInAnyOrder("loot", "gem", "bystander", "coin 1");
        assertThat(world.droppedCommands()).isEqualTo(4);
    }

    @Property(tries = 50)
    void aHookSeesEveryLinkFromBothEnds(@ForAll long seed) {
        App game = new App();
        World each = game.world();
        List<Entity> removed = new ArrayList<>();
        Hook<Object> check = (seen, entity, value) -> {
            requireBothEndsAgree(seen, ChildOf.class);
            requireBothEndsAgree(seen, OwnedBy.class);
            requireBothEndsAgree(seen, Likes.class);
        };
        for (Class<?> type : List.of(ChildOf.class, OwnedBy.class, Likes.class, Frozen.class)) {
            game.onInsert(type, check).onReplace(type, check);
        }
        game.onRemove(Frozen.class, (seen, entity, value) -> removed.add(entity));
        Random random = new Random(seed);
        List<Entity> all = each.spawnBatch(8, new Frozen());
        for (int step = 0; step < 20; step++) {
            int low = random.nextInt(7);
            int high = low + 1 + random.nextInt(7 - low);
            // The two owning relationships point opposite ways, so together they loop.
            each.insert(all.get(high), new ChildOf(all.get(low)), new Likes(all.get(low)));
            if (random.nextInt(4) == 0) {
                each.insert(all.get(low), new OwnedBy(all.get(high)));
            }
        }
        all.forEach(each::despawn);
        assertThat(removed).containsExactlyInAnyOrderElementsOf(all);
    }

    @Test
    void pendingSpawnsTakeChildrenInOrder() {
        PendingSpawn root = world.commands().spawn(new Name("root")).withChild(new Name("first"));
        root.spawnChild(new Name("second")).withChild(new Name("grandchild"));
        world.flush();
        assertThat(family.descendants(Entity.fromBits(0)))
                .extracting(entity -> world.get(entity, Name.class).value())
                .containsExactly("first", "second", "grandchild");
        assertThatThrownBy(root::spawnChild).hasMessageContaining("already been applied");
    }

    @Test
    void aPlainRelationshipMayLoopAndOutlivesItsTarget() {
        Entity one = world.spawn();
        Entity other = world.spawn(new Likes(one));
        world.insert(one, new Likes(other));
        assertThat(world.relations(Likes.class).ancestors(one)).containsExactly(other);
        assertThat(world.relations(Likes.class).descendants(one)).containsExactly(other);
        world.despawn(one);
        assertThat(world.componentsOf(other)).isEmpty();
    }

    @Test
    void twoTreesThatHoldEachOtherAreDespawnedOnce() {
        Entity one = world.spawn();
        world.insert(one, new OwnedBy(world.spawn(new ChildOf(one))));
        assertThat(world.despawn(one)).isTrue();
        assertThat(world.entityCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTreeOfAMillionNeedsNoDeepStack(boolean chain) {
        Entity root = world.spawn();
        Entity parent = root;
        for (int i = 1; i < 1_000_000; i++) {
            Entity child = world.spawn(new ChildOf(parent));
            parent = chain ? child : root;
        }
        assertThat(family.descendants(root).size()).isEqualTo(999_999);
        world.despawn(root);
        assertThat(world.entityCount()).isZero();
    }

    @Property(tries = 100)
    void bothEndsAgreeWithANaiveModel(@ForAll long seed) {
        World each = new App().world();
        Random random = new Random(seed);
        Map<Entity, List<Entity>> children = new LinkedHashMap<>();
        for (int step = 0; step < 150; step++) {
            if (children.size() < 2 || random.nextInt(4) == 0) {
                children.put(each.spawn(), new ArrayList<>());
                continue;
            }
            List<Entity> alive = List.copyOf(children.keySet());
            Entity entity = alive.get(random.nextInt(alive.size()));
            Entity other = alive.get(random.nextInt(alive.size()));
            List<Entity> siblings = children.values().stream()
                    .filter(list -> list.contains(entity))
                    .findFirst()
                    .orElse(new ArrayList<>());
            int op = random.nextInt(10);
            if (op == 0) {
                each.despawn(entity);
                siblings.remove(entity);
                subtree(children, entity).toList().forEach(children::remove);
            } else if (op == 1) {
                assertThat(each.remove(entity, ChildOf.class)).isEqualTo(siblings.remove(entity));
            } else if (op < 4 && siblings.remove(entity)) {
                int index = random.nextInt(4);
                each.reorder(entity, ChildOf.class, index);
                siblings.add(Math.min(index, siblings.size()), entity);
            } else if (subtree(children, entity).anyMatch(other::equals)) {
                assertThatThrownBy(() -> each.insert(entity, new ChildOf(other)))
                        .isInstanceOf(InvalidDataException.class);
            } else {
                each.insert(entity, new ChildOf(other));
                if (!children.get(other).contains(entity)) {
                    siblings.remove(entity);
                    children.get(other).add(entity);
                }
            }
            assertThat(each.entityCount()).isEqualTo(children.size());
            children.forEach(
                    (parent, expected) -> assertThat(each.children(parent)).isEqualTo(expected));
        }
    }

    private static void requireBothEndsAgree(World world, Class<?> relationship) {
        Relations<?> relations = world.relations(relationship);
        for (Entity entity : world.entities()) {
            relations
                    .target(entity)
                    .ifPresent(target -> assertThat(relations.sources(target)).contains(entity));
            relations
                    .sources(entity)
                    .forEach(source -> assertThat(relations.target(source)).contains(entity));
        }
    }

    private static Stream<Entity> subtree(Map<Entity, List<Entity>> children, Entity top) {
        return Stream.concat(Stream.of(top), children.get(top).stream().flatMap(child -> subtree(children, child)));
    }

    @Component
    @Relationship(despawnWithTarget = true)
    record OwnedBy(Entity owner) {}
}
