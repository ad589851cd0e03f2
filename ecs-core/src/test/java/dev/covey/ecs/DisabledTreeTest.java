package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.save.Saves;
import dev.covey.ecs.save.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DisabledTreeTest {
    private final App app = new App();
    private final World world = app.world();

    @Property(tries = 60, seed = "1")
    void anEntityIsDisabledOnItsOwnOrByAnAncestor(@ForAll long seed) {
        Random random = new Random(seed);
        World game = new App().world();
        Set<Entity> onTheirOwn = new HashSet<>();
        for (int step = 0; step < 150; step++) {
            game.spawn();
            change(game, random, onTheirOwn);
            game.flush();
            for (Entity entity : game.entities()) {
                boolean inTree = game.has(entity, DisabledTree.class)
                        || game.relations(ChildOf.class).ancestors(entity).stream()
                                .anyMatch(above -> game.has(above, DisabledTree.class));
                assertThat(game.has(entity, InDisabledTree.class)).isEqualTo(inTree);
                assertThat(game.has(entity, Disabled.class)).isEqualTo(inTree || onTheirOwn.contains(entity));
            }
        }
    }

    @Test
    void aSceneTakenFromADisabledTreeWakesOutsideIt() {
        Entity room = world.spawn(new DisabledTree());
        Entity chest = world.spawn(new Name("chest"), new ChildOf(room));
        world.spawn(new Name("trap"), new Disabled(), new ChildOf(chest));
        Scene scene = Scene.of(world, List.of(chest));

        World other = new App().world();
        scene.spawn(other, outsider -> Entity.NONE);
        assertThat(other.entities()).hasSize(2).noneMatch(entity -> other.has(entity, InDisabledTree.class));
        assertThat(other.entities())
                .filteredOn(entity -> other.has(entity, Disabled.class))
                .extracting(entity -> other.get(entity, Name.class).value())
                .containsExactly("trap");
    }

    @Test
    void aLoadedTreeCanBeEnabled() {
        Entity room = world.spawn(new DisabledTree());
        Entity chest = world.spawn(new ChildOf(room));
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app.startup(), save);

        App loaded = new App();
        Saves.load(loaded, new ByteArrayInputStream(save.toByteArray()));
        loaded.world().remove(chest, ChildOf.class);
        assertThat(loaded.world().componentsOf(chest)).isEmpty();
    }

    @Test
    void aGamesHooksRunInOneOrderWheneverTheFirstTreeCame() {
        Entity room = world.spawn(new DisabledTree());
        List<Boolean> seen = watchNewChildren(app);
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app.startup(), save);
        App loaded = new App();
        List<Boolean> seenAfterLoad = watchNewChildren(loaded);
        Saves.load(loaded, new ByteArrayInputStream(save.toByteArray()));

        world.spawn(new ChildOf(room));
        loaded.world().spawn(new ChildOf(room));
        assertThat(seenAfterLoad).hasSize(1).isEqualTo(seen);
    }

    @Test
    void cosmeticChildrenFollowARestore() {
        Entity room = world.spawn();
        Entity dust = world.spawn(new TransientEntity(), new ChildOf(room));
        Snapshot awake = app.startup().snapshot();
        world.insert(room, new DisabledTree());
        Snapshot asleep = app.snapshot();
        assertThat(world.has(dust, Disabled.class)).isTrue();

        app.restore(awake);
        app.present(0);
        assertThat(world.has(dust, Disabled.class)).isFalse();
        app.restore(asleep);
        app.present(0);
        assertThat(world.has(dust, Disabled.class)).isTrue();
    }

    @Test
    void aDeepTreeNeedsNoStack() {
        Entity root = world.spawn();
        Entity leaf = root;
        for (int depth = 0; depth < 100_000; depth++) {
            leaf = world.spawn(new ChildOf(leaf));
        }
        world.insert(root, new DisabledTree());
        assertThat(world.has(leaf, Disabled.class)).isTrue();
        world.remove(root, DisabledTree.class);
        assertThat(world.has(leaf, Disabled.class)).isFalse();
        world.insert(root, new DisabledTree());
        world.despawn(root);
        assertThat(world.entityCount()).isZero();
    }

    /** Notes whether each new child is disabled by the time that its hook's command runs. */
    private static List<Boolean> watchNewChildren(App game) {
        List<Boolean> seen = new ArrayList<>();
        game.onInsert(
                ChildOf.class,
                (hooked, child, link) -> hooked.commands().queue(later -> seen.add(later.has(child, Disabled.class))));
        return seen;
    }

    private static void change(World game, Random random, Set<Entity> onTheirOwn) {
        List<Entity> all = game.entities();
        Entity one = all.get(random.nextInt(Math.min(all.size(), 8 + random.nextInt(40))));
        Entity other = all.get(random.nextInt(all.size()));
        switch (random.nextInt(10)) {
            case 0 -> game.commands().insert(other, new DisabledTree());
            case 1 -> game.commands().remove(other, DisabledTree.class);
            case 2 -> {
                game.insert(other, new Disabled());
                onTheirOwn.add(other);
            }
            case 3 -> {
                game.remove(other, Disabled.class);
                onTheirOwn.remove(other);
            }
            case 4 -> game.remove(other, ChildOf.class);
            case 5 -> {
                Entity clone = game.cloneEntity(other);
                if (onTheirOwn.contains(other)) {
                    onTheirOwn.add(clone);
                }
            }
            case 6 -> game.despawn(one);
            case 7 -> game.spawn(new ChildOf(other));
            default -> {
                if (!one.equals(other)
                        && !game.relations(ChildOf.class).ancestors(other).contains(one)) {
                    game.insert(one, new ChildOf(other));
                }
            }
        }
    }
}
