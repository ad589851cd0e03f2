package dev.covey.examples.crossings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Index;
import dev.covey.ecs.Plugin;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import dev.covey.examples.crossings.Colony.Burning;
import dev.covey.examples.crossings.Colony.Follows;
import dev.covey.examples.crossings.Colony.Life;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * The rows of the crossings about indexes. Each is held against a search of all entities: in ticks, in frames and after restores.
 * Only the disturbed colony has this plugin, so its twin also shows that an index changes no digest.
 */
final class Census implements Plugin {
    @Override
    public void build(App app) {
        app.addSystems(Schedules.FIXED_POST_UPDATE, CensusSystems.findPeers(), CensusSystems.checkColony())
                .addSystems(Schedules.UPDATE, CensusSystems.checkColony())
                .addSystems(Schedules.RESTORED, CensusSystems.checkColony());
    }

    static void watchClient(App client) {
        client.addSystems(Schedules.FIXED_POST_UPDATE, CensusSystems.checkClient())
                .addSystems(Schedules.UPDATE, CensusSystems.checkClient());
    }

    @GameSystem
    static void findPeers(Entity self, Life life, Index<Life, Integer> byPoints) {
        assertThat(byPoints.all(life.points())).contains(self).isSorted();
    }

    @GameSystem
    static void checkColony(World world) {
        check(world, Life.class, "points", Life::points);
        check(world, Burning.class, "ticks", Burning::ticks);
        check(world, Follows.class, "leader", Follows::leader);
    }

    /** Checks what a server sent, what its client predicted, and what that client spawned by itself. */
    @GameSystem
    static void checkClient(World world) {
        check(world, Relay.Baton.class, "x", Relay.Baton::x);
        check(world, Relay.Ember.class, "left", Relay.Ember::left);
    }

    private static <C, K extends Comparable<K>> void check(
            World world, Class<C> type, String field, Function<C, K> key) {
        Function<Entity, K> keyOf = entity -> key.apply(world.get(entity, type));
        List<Entity> sorted = world.entities().stream()
                .filter(entity -> world.has(entity, type) && !world.has(entity, Disabled.class))
                .sorted(Comparator.comparing(keyOf).thenComparing(Comparator.naturalOrder()))
                .toList();
        Index<C, K> index = world.index(type, field);
        assertThat(index.sorted()).as("by %s", field).isEqualTo(sorted);
        assertThat(sorted.stream()
                        .map(keyOf)
                        .distinct()
                        .flatMap(value -> index.all(value).stream())
                        .toList())
                .as("grouped by %s", field)
                .isEqualTo(sorted);
    }
}
