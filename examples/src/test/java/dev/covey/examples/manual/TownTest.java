package dev.covey.examples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Index;
import dev.covey.ecs.Indexed;
import dev.covey.ecs.IndexedBy;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the examples of the page on indexes. */
class TownTest {
    // snippet: Index
    @Component
    record Citizen(
            @Indexed(unique = true) String name,
            @Indexed Entity home,
            @Indexed int age) {}

    @Component
    record House(int residents) {}

    @GameSystem
    static void census(Entity self, TownTest_HouseMut house, Index<Citizen, Entity> byHome) {
        house.residents(byHome.all(self).size());
    }
    // snippet: end

    // snippet: keys
    @Component
    @Indexed
    record Tile(@Indexed int x, @Indexed int y) {}

    @GameSystem
    static void trample(
            Tile tile, HealthMut health, Index<Tile, Tile> here, @IndexedBy("y") Index<Tile, Integer> rows) {
        health.points(
                health.points() - here.all(tile).size() - rows.all(tile.y()).size());
    }
    // snippet: end

    @Test
    void citizensAreFoundByValue() {
        App app = new App().addSystems(Schedules.FIXED_UPDATE, TownTestSystems.census());
        World world = app.world();
        // snippet: lookups
        Entity cottage = world.spawn(new House(0));
        world.spawn(new Citizen("Ada", cottage, 36));
        world.spawn(new Citizen("Tim", cottage, 9));

        Entity ada = world.index(Citizen.class, "name").one("Ada");
        List<Entity> children = world.index(Citizen.class, "age").between(0, 17);
        // snippet: end
        app.tick();
        assertThat(world.get(ada, Citizen.class).age()).isEqualTo(36);
        assertThat(children)
                .map(child -> world.get(child, Citizen.class).name())
                .containsExactly("Tim");
        assertThat(world.get(cottage, House.class).residents()).isEqualTo(2);
    }

    @Test
    void aRecordIsAKey() {
        App app = new App().addSystems(Schedules.FIXED_UPDATE, TownTestSystems.trample());
        Entity walker = app.world().spawn(new Tile(1, 2), new Health(10));
        app.world().spawn(new Tile(1, 2));
        app.world().spawn(new Tile(5, 2));
        app.tick();
        assertThat(app.world().get(walker, Health.class).points()).isEqualTo(5);
    }
}
