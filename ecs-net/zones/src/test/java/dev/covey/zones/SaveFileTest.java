package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.replay.SnapshotRing;
import dev.covey.ecs.save.SaveContents;
import dev.covey.ecs.save.Saves;
import dev.covey.net.LinkQuality;
import dev.covey.net.SimulatedNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the file that a zone saves to. */
class SaveFileTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);

    @TempDir
    Path folder;

    @Test
    void aCleanCloseSavesAndARestartGoesOnFromThere() {
        runAndClose(10);
        try (App west = zone("west")) {
            Saves.load(west, file("west"));
            run(5, west);
        }

        assertThat(SaveContents.read(file("west")).tick()).isEqualTo(15);
        assertThat(folder.toFile().list()).containsExactly("west.covey");
    }

    @Test
    void aZoneThatHasNotLoadedItsFileIsRefusedAndLeavesItAlone() {
        runAndClose(10);

        assertThatThrownBy(() -> runAndClose(1)).hasStackTraceContaining("west.covey, which holds a state");
        assertThat(SaveContents.read(file("west")).tick()).isEqualTo(10);
    }

    @Test
    void aZoneThatGoesBackKeepsTheLaterState() throws IOException {
        runAndClose(10);
        Path backup = Files.copy(file("west"), folder.resolve("backup"));
        for (int ticks : List.of(20, 30, 1)) {
            try (App west = zone("west")) {
                Saves.load(west, backup);
                run(ticks, west);
            }
        }

        assertThat(List.of("west.covey.replaced-1", "west.covey.replaced-2", "west.covey"))
                .map(name -> SaveContents.read(folder.resolve(name)).tick())
                .containsExactly(30L, 40L, 11L);
    }

    @Test
    void aWorldThatATickHasLeftHalfChangedIsNotSaved() {
        try (App west = zone("west")) {
            run(3, west);
            west.addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("bug", world -> {
                throw new IllegalStateException("A bug.");
            }));
            assertThatThrownBy(west::tick).hasMessageContaining("A bug.");
        }

        assertThat(SaveContents.read(file("west")).tick()).isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void frequentRollbacksNeitherStallHandOversNorLeaveCopies(int firstTicks) {
        network.quality(LinkQuality.perfect().latencyTicks(3));
        try (App west = zone("west");
                App east = zone("east");
                SnapshotRing ring = new SnapshotRing(west, 8)) {
            run(7, west, east);
            west.send(new Pilgrims.Found(1));
            west.send(new Pilgrims.Send(1, HandOver.to("east")));
            for (int round = 0; round < 30; round++) {
                run(round == 0 ? firstTicks : 5, west, east);
                ring.resimulate(4);
            }

            assertThat(Pilgrims.in(east.world())).hasSize(1);
            assertThat(Pilgrims.in(west.world())).isEmpty();
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("west.covey", "east.covey");
    }

    private void runAndClose(int ticks) {
        try (App west = zone("west")) {
            run(ticks, west);
        }
    }

    private App zone(String name) {
        List<String> zones = List.of("west", "east");
        ZoneGateway gateway = new ZoneGateway(network.listen(name), network.connect(), Realm.PASSWORD);
        zones.forEach(other -> gateway.neighbour(other, List.of(other), List.of()));
        return new App().threads(1).addPlugins(new Pilgrims(name, zones, 0), gateway.saveTo(file(name)));
    }

    private Path file(String zone) {
        return folder.resolve(zone + ".covey");
    }

    private void run(int ticks, App... apps) {
        for (int tick = 0; tick < ticks; tick++) {
            List.of(apps).forEach(App::tick);
            network.tick();
        }
    }
}
