package dev.covey.examples.netsim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.World;
import dev.covey.net.Owner;
import java.util.List;
import org.junit.jupiter.api.Test;

class AuditTest {
    @Test
    void aWrongFieldAMissingEntityAndAGhostEachCount() {
        try (App server = Horde.create(1, 10, 1, 2).startup();
                App mirror = Horde.create(1, 10, 1, 2).startup()) {
            World held = mirror.world();
            held.entities()
                    .forEach(entity ->
                            held.insert(entity, Audit.replicated(held, entity).toArray()));
            assertThat(Audit.of(server.world(), held, 0)).isEqualTo(new Audit(16, 0));

            List<Entity> enemies = held.entities().stream()
                    .filter(entity -> !held.has(entity, Owner.class))
                    .toList();
            held.insert(enemies.get(0), new Horde.Heading(9));
            held.despawn(enemies.get(1));
            held.spawn();
            assertThat(Audit.of(server.world(), held, 0).mismatches()).isEqualTo(1 + 5 + 1);
        }
    }
}
