package dev.covey.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The writes that add {@code Disabled} only where it is missing, on an entity that a tree has disabled. */
class OwnDisabledTest {
    private final App app = new App();
    private final World world = app.world();

    @Component
    @Requires(Disabled.class)
    record Stowed() {}

    @Component
    record Frozen() {}

    @GameSystem
    @With({Name.class, Disabled.class})
    static void disableNamed(Entity self, Commands commands) {
        commands.insertIfNew(self, new Disabled());
    }

    @Test
    void insertIfNewCounts() {
        assertOutlastsTheTree(child -> world.insertIfNew(child, new Disabled()));
    }

    @Test
    void aQueuedInsertIfNewCounts() {
        assertOutlastsTheTree(child -> {
            world.insert(child, new Name("trap"));
            world.runSystem(OwnDisabledTestSystems.disableNamed());
        });
    }

    @Test
    void aRequirementCounts() {
        app.registerRequired(Frozen.class, new Disabled());
        assertOutlastsTheTree(child -> world.insert(child, new Stowed()));
        assertOutlastsTheTree(child -> world.insertIfNew(child, new Frozen()));
    }

    private void assertOutlastsTheTree(Consumer<Entity> disable) {
        Entity room = world.spawn(new DisabledTree());
        Entity trap = world.spawn(new ChildOf(room));
        Entity spring = world.spawn(new ChildOf(trap));
        disable.accept(trap);
        world.remove(room, DisabledTree.class);
        assertThat(world.has(trap, Disabled.class)).isTrue();
        assertThat(world.has(trap, InDisabledTree.class)).isFalse();
        assertThat(world.has(spring, Disabled.class)).isFalse();
    }
}
