package dev.covey.ecs.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.World;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A system keeps its selection of pairs over changes that do not concern it, and over no others. */
class KeptSelectionTest {
    private final App app = new App().threads(1).addSystems(Schedules.FIXED_UPDATE, KeptSelectionTestSystems.age());
    private final World world = app.world();
    private final List<Entity> people = world.spawnBatch(40);
    private final Random random = new Random(1);

    @GameSystem
    static void age(Entity self, KnowsMut knows) {
        knows.years(knows.years() + 1);
    }

    @Test
    void eachTickAgesExactlyThePairsWithNoDisabledEnd() {
        for (int i = 0; i < 300; i++) {
            world.link(somebody(20, 40), new Knows(somebody(0, 20), 0));
        }
        Snapshot saved = app.snapshot();
        for (int step = 0; step < 400; step++) {
            switch (random.nextInt(9)) {
                case 0 -> world.insert(somebody(17, 23), new Disabled());
                case 1 -> world.remove(somebody(17, 23), Disabled.class);
                case 2 -> world.link(somebody(20, 40), new Knows(somebody(0, 20), 0));
                case 3 -> world.unlink(somebody(20, 40), Knows.class, somebody(0, 20));
                case 4 -> saved = app.snapshot();
                case 5 -> app.restore(saved);
                case 6 -> world.compact();
                default -> world.despawn(world.spawn());
            }
            List<Knows> expected = people.stream()
                    .flatMap(
                            each -> world.links(Knows.class).from(each).stream().map(knows -> aged(each, knows)))
                    .toList();
            app.tick();
            assertThat(people.stream().flatMap(each -> world.links(Knows.class).from(each).stream()))
                    .as("step %d", step)
                    .isEqualTo(expected);
        }
    }

    private Knows aged(Entity end, Knows knows) {
        boolean skipped = world.has(end, Disabled.class) || world.has(knows.whom(), Disabled.class);
        return skipped ? knows : new Knows(knows.whom(), knows.years() + 1);
    }

    private Entity somebody(int from, int to) {
        return people.get(from + random.nextInt(to - from));
    }
}
