package dev.covey.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.World;
import dev.covey.ecs.save.Scene;
import dev.covey.rng.RngComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual's page on scenes. */
class PrefabTest {
    @Test
    void aPrefabKeepsItsFactionAtHomeAndIsGivenOneElsewhere(@TempDir Path folder) {
        World world = new App().world();
        // snippet: prefab
        Entity tribe = world.spawn(new Name("tribe"));
        Entity goblin = world.spawn(new Member(tribe), RngComponent.seeded(3));
        world.spawn(new Name("club"), new ChildOf(goblin));

        Scene prefab = Scene.of(world, List.of(goblin));
        Entity copy = prefab.spawn(world).get(0); // In the same tribe, with its own club and its own dice.
        // snippet: end
        assertThat(world.get(copy, Member.class)).isEqualTo(new Member(tribe));
        assertThat(world.children(copy)).hasSize(1).doesNotContainAnyElementsOf(world.children(goblin));
        assertThat(world.get(copy, RngComponent.class)).isNotEqualTo(world.get(goblin, RngComponent.class));

        // snippet: elsewhere
        prefab.write(folder.resolve("goblin.scene"));

        App later = new App();
        Map<String, Entity> factions = Map.of("tribe", later.world().spawn(new Name("hill tribe")));
        Scene read = Scene.read(later, folder.resolve("goblin.scene"));
        List<Entity> spawned = read.spawn(later.world(), outsider -> factions.get(outsider.name()));
        // snippet: end
        assertThat(later.world().get(spawned.get(0), Member.class).faction()).isEqualTo(factions.get("tribe"));
    }

    @Component
    record Member(Entity faction) {}
}
