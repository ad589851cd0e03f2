package dev.covey.zones;

import static dev.covey.zones.Realm.Kind.SAVED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.Component;
import dev.covey.ecs.Disabled;
import dev.covey.ecs.Entity;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Name;
import dev.covey.ecs.Relationship;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.World;
import dev.covey.ecs.save.Migrations;
import dev.covey.zones.Pilgrims.Carries;
import dev.covey.zones.Pilgrims.Found;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens to entities, between two zones. */
class HandOverTest {
    private Realm realm;
    private Site west;
    private Site east;

    @BeforeEach
    void create(@TempDir Path folder) {
        realm = new Realm(1, folder, 0, SAVED, SAVED);
        west = realm.west();
        east = realm.east();
    }

    @AfterEach
    void close() {
        realm.close();
    }

    @Test
    void anEntityArrivesWithAllThatItOwnsAndBothZonesAreTold() {
        realm.start();
        MessageReader<Departed> departures = west.app().pluginAccess().messages(Departed.class);
        MessageReader<Arrived> arrivals = east.app().pluginAccess().messages(Arrived.class);
        west.app().send(new Found(1));
        realm.tick();
        Entity before = Pilgrims.find(west.world(), 1).orElseThrow();

        west.send(1, HandOver.to("east"));
        realm.run(30);

        Entity after = Pilgrims.find(east.world(), 1).orElseThrow();
        Pilgrims.audit(east.world(), after);
        assertThat(east.world().has(after, HandOver.class)).isFalse();
        assertThat(west.world().entityCount()).isZero();
        assertThat(departures).containsExactly(new Departed(before, "east"));
        assertThat(arrivals).containsExactly(new Arrived(after, "west"));
        assertThat(west.gateway().status("east")).extracting("sent", "waiting").containsExactly(1L, 0);
    }

    @Test
    void aReferenceAcrossTheBorderIsOneToADespawnedEntity() {
        atStartup(west, world -> {
            Entity tower = world.spawn(new Name("tower"));
            Entity well = world.spawn(new Name("well"));
            Entity scout = world.spawn(new Name("scout"), new Knows(Set.of(tower, well)), new Guards(tower));
            world.link(scout, new Carries(well, 1));
            world.link(well, new Carries(scout, 2));
            world.insert(tower, new Knows(Set.of(scout)), new Guards(scout));
            world.insert(scout, new ChildOf(well), new Disabled(), HandOver.to("east"));
        });
        atStartup(east, world -> world.spawnBatch(9, new Name("bystander")));

        realm.start().run(30);

        for (World world : List.of(west.world(), east.world())) {
            Entity knower = named(world, world == west.world() ? "tower" : "scout");
            assertThat(world.get(knower, Knows.class).whom())
                    .hasSize(world == west.world() ? 1 : 2)
                    .noneMatch(world::isAlive);
            assertThat(world.has(knower, Guards.class) || world.has(knower, ChildOf.class))
                    .isFalse();
            assertThat(world.links(Carries.class).count()).isZero();
        }
        assertThat(east.world().has(named(east.world(), "scout"), Disabled.class))
                .isTrue();
    }

    @Test
    void aHookCanTellADepartureFromADeath() {
        List<Boolean> leaving = new ArrayList<>();
        west.build = app -> app.onRemove(
                Pilgrims.Pack.class, (world, entity, pack) -> leaving.add(world.has(entity, Leaving.class)));
        realm.start();

        west.app().send(new Found(1));
        west.send(1, HandOver.to("east"));
        realm.run(30);

        assertThat(leaving).containsExactly(true, true);
        assertThat(east.world().entities())
                .hasSize(4)
                .noneMatch(each -> east.world().has(each, Leaving.class));
    }

    @Test
    void anUnknownZoneIsRefusedAndTheOwnZoneIsNoTrip() {
        realm.start();
        west.app().send(new Found(1));
        west.app().send(new Found(2));
        west.send(1, HandOver.to("atlantis"));
        west.send(2, HandOver.to("west"));
        realm.run(3);

        assertThat(west.pilgrims()).hasSize(2);
        assertThat(west.world().entities()).noneMatch(each -> west.world().has(each, HandOver.class));
        assertThat(west.diary().refusals()).singleElement().asString().contains("\"atlantis\" is not a neighbour");
    }

    @Test
    void aGroupOfSeveralMegabytesTravelsAndALargerOneIsRefused() {
        atStartup(west, world -> {
            world.spawn(new Name("x".repeat(3 << 20)), HandOver.to("east"));
            world.spawn(new Name("y".repeat(5 << 20)), HandOver.to("east"));
        });

        realm.start().until("it arrives", () -> east.world().entityCount() == 1);

        assertThat(west.world().entityCount()).isOne();
        assertThat(west.diary().refusals()).singleElement().asString().contains("limit=4194304");
    }

    @Test
    void whatAnOlderBuildCannotReadComesBackAmongItsOldNeighbours() {
        Migrations newer = Migrations.create().toVersion(1, step -> step);
        atStartup(west, world -> {
            Entity tower = world.spawn(new Name("tower"));
            world.insert(Pilgrims.spawn(world, 1), new Guards(tower), HandOver.to("east"));
        });
        west.build = west.build.andThen(app -> app.addPlugins(newer));
        realm.start().until("it is back", () -> !west.diary().refusals().isEmpty());

        Entity back = Pilgrims.find(west.world(), 1).orElseThrow();
        Pilgrims.audit(west.world(), back);
        assertThat(west.world().get(back, Guards.class).what()).isEqualTo(named(west.world(), "tower"));
        assertThat(west.diary().refusals()).singleElement().asString().contains("version");
        assertThat(east.world().entityCount()).isZero();

        east.app().send(new Found(2));
        east.send(2, HandOver.to("west"));
        realm.until("the newer build takes the older's", () -> west.pilgrims().size() == 2);
    }

    @Test
    void aRefusalOutlivesTheDeathOfBothZones() {
        west.build = app -> app.addPlugins(Migrations.create().toVersion(1, step -> step));
        realm.start();
        west.app().send(new Found(1));
        west.send(1, HandOver.to("east"));
        realm.until("it is refused", () -> east.gateway().status("west").received() == 1);
        west.kill();
        realm.run(30);
        east.kill();

        realm.forEachSite(Site::revive);
        realm.run(60);

        assertThat(realm.placesOf(1)).containsExactly("west");
    }

    @Test
    void entitiesWaitWhileTheNeighbourIsDownAndStayPutOnceTheQueueIsFull() {
        atStartup(west, world -> world.spawnBatch(16_400, HandOver.to("east")));
        west.revive();
        realm.run(30);

        NeighbourStatus status = west.gateway().status("east");
        assertThat(status.waiting()).isEqualTo(16_384);
        assertThat(status.delay().orElseThrow()).contains("east0.gateway");
        assertThat(west.world().entityCount()).isEqualTo(16);

        east.revive();
        realm.until("they are on the way", () -> west.world().entityCount() == 0);
        assertThat(east.world().entityCount()).isPositive();
    }

    @Test
    void nothingLeavesAZoneThatCannotBeSaved() {
        realm.start().run(30);
        ((SavedSite) west).diskIsFull = true;
        west.app().send(new Found(1));
        west.send(1, HandOver.to("east"));
        realm.run(200);

        assertThat(east.pilgrims()).isEmpty();
        assertThat(west.gateway().status("east").delay().orElseThrow()).contains("No space left");

        ((SavedSite) west).diskIsFull = false;
        realm.until("it arrives", () -> east.pilgrims().size() == 1);
    }

    @Test
    void aZoneWithAnotherPasswordGetsAndGivesNothing() {
        east.password = "another password, as long";
        realm.start();
        west.app().send(new Found(1));
        west.send(1, HandOver.to("east"));
        east.app().send(new Found(2));
        east.send(2, HandOver.to("west"));
        realm.run(100);

        assertThat(realm.placesOf(1)).isEmpty();
        assertThat(realm.placesOf(2)).isEmpty();
        assertThat(west.gateway().status("east").delay().orElseThrow()).contains("passwords differ");
    }

    private static void atStartup(Site site, Consumer<World> setup) {
        site.build = app -> app.addSystems(Schedules.STARTUP, Systems.exclusive("setup", setup));
    }

    private static Entity named(World world, String name) {
        return world.entities().stream()
                .filter(entity -> world.find(entity, Name.class).equals(Optional.of(new Name(name))))
                .findFirst()
                .orElseThrow();
    }

    @Component
    record Knows(Set<Entity> whom) {}

    @Component
    @Relationship
    record Guards(Entity what) {}
}
