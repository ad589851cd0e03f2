package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Commands;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.Name;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.save.Saves;
import dev.covey.net.ClientPlugin;
import dev.covey.net.Owner;
import dev.covey.net.Replicated;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.patch.Autosaves;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual's page on zones. */
class ZonesManualTest {
    private static final String PASSWORD = Realm.PASSWORD;

    private final SimulatedNetwork network = new SimulatedNetwork(1);

    @TempDir
    Path folder;

    // snippet: zones
    @Component
    @Replicated
    record Position(float x) {}

    @GameSystem
    static void cross(Entity self, Position at, LocalZone here, Commands commands) {
        String zone = at.x() < 0 ? "west" : "east";
        if (!zone.equals(here.name())) {
            commands.insert(self, HandOver.to(zone));
        }
    }

    App zone(String name, String other) {
        Path save = folder.resolve(name + ".covey");
        App app = new App()
                .addSystems(Schedules.FIXED_UPDATE, ZonesManualTestSystems.cross())
                .addPlugins(
                        new ZonePlugin(name, other),
                        new ServerPlugin(network.listen(name)),
                        new ZoneGateway(network.listen(name + ".gateway"), network.connect(), PASSWORD)
                                .neighbour(other, List.of(other + ".gateway"), List.of(other))
                                .saveTo(save));
        if (Files.exists(save)) {
            Saves.load(app, save);
        }
        return app;
    }
    // snippet: end

    @Test
    void aPlayerWalksEastAndIsStillThereAfterARestart() {
        try (App west = zone("west", "east");
                App client = new App().addPlugins(new ClientPlugin(network.connect("west")))) {
            try (App east = zone("east", "west")) {
                run(west, east, client);
                west.world().spawn(new Position(3), new Owner(0));
                run(west, east, client);
                assertThat(west.world().entityCount()).isZero();
            }
            try (App east = zone("east", "west")) {
                run(west, east, client);
                Entity avatar = east.world().entities().get(0);
                assertThat(client.world().componentsOf(avatar))
                        .containsExactlyInAnyOrder(new Position(3), new Owner(0));
            }
        }
    }

    @Test
    void autosavesMakeAZoneDurable() {
        ZoneGateway gateway = new ZoneGateway(network.listen("west.gateway"), network.connect(), PASSWORD)
                .neighbour("east", List.of("east.gateway"), List.of());
        try (Autosaves autosaves = Autosaves.open(folder.resolve("west"));
                App west = new App().addPlugins(new ZonePlugin("west", "east"), gateway.saveWith(autosaves::save));
                App east = zone("east", "west")) {
            west.world().spawn(new Name("pilgrim"), HandOver.to("east"));
            for (int tick = 0; tick < 40; tick++) {
                west.tick();
                autosaves.numbers().join(); // Waits for the save before it.
                east.tick();
                network.tick();
            }

            assertThat(east.world().entityCount()).isOne();
            assertThat(gateway.status("east").waiting()).isZero();
        }
    }

    private void run(App... apps) {
        for (int tick = 0; tick < 60; tick++) {
            List.of(apps).forEach(App::tick);
            network.tick();
        }
    }
}
