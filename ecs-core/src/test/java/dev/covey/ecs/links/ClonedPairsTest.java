package dev.covey.ecs.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.CloneFilter;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClonedPairsTest {
    private final World world = new App().world();
    private final Entity ann = world.spawn(new Cheer(1));
    private final Entity bob = world.spawn();

    @BeforeEach
    void link() {
        world.link(ann, new Admires(bob, 1));
        world.link(bob, new Knows(ann, 2));
        world.link(ann, new Wed(3, bob));
    }

    @Test
    void aFilterLeavesOutALinkType() {
        Entity clone = world.cloneEntity(ann, CloneFilter.except(Admires.class));
        assertThat(world.linksOf(clone)).containsExactly(new Knows(bob, 2));
        assertThat(world.componentsOf(clone)).containsExactly(new Cheer(1));
    }

    @Test
    void aFilterOfComponentsTakesNoPairs() {
        assertThat(world.linksOf(world.cloneEntity(ann, CloneFilter.only(Cheer.class))))
                .isEmpty();
    }

    @Test
    void aFilterTakesTheLinkTypesThatItNamesButNobodysSpouse() {
        List<Entity> clones = new ArrayList<>();
        CloneFilter filter = CloneFilter.only(Admires.class, Wed.class);
        clones.add(world.cloneEntity(ann, filter));
        world.commands().cloneEntity(ann, filter, (each, clone) -> clones.add(clone));
        world.flush();

        assertThat(clones).hasSize(2).allSatisfy(clone -> {
            assertThat(world.linksOf(clone)).containsExactly(new Admires(bob, 1));
            assertThat(world.componentsOf(clone)).isEmpty();
        });
        assertThat(world.links(Wed.class).targets(bob)).containsExactly(ann);
    }
}
