package dev.covey.zones;

import static dev.covey.zones.Realm.Kind.SAVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.save.Migrations;
import dev.covey.ecs.save.Saves;
import dev.covey.zones.Pilgrims.Found;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A zone that goes back to an older state than its neighbour has seen. */
class ConflictTest {
    private Realm realm;
    private SavedSite west;
    private SavedSite east;

    @BeforeEach
    void create(@TempDir Path folder) {
        realm = new Realm(1, folder, 0, SAVED, SAVED);
        west = (SavedSite) realm.west();
        east = (SavedSite) realm.east();
    }

    @AfterEach
    void close() {
        realm.close();
    }

    @Test
    void aDestinationThatHasForgottenAnArrivalIsNoticedAndItsLatestSaveEndsThat() {
        realm.start();
        byte[] old = east.saveNow();
        handOver(1);
        byte[] latest = east.saveNow();

        restart(east, old);
        depart(2);

        assertThat(west.gateway().status("east").conflict().orElseThrow()).contains("east is in an older state");
        assertThat(east.gateway().status("west").conflict()).isPresent();
        assertThat(east.pilgrims()).isEmpty();

        restart(east, latest);

        assertThat(east.pilgrims()).hasSize(2);
        assertThat(west.gateway().status("east").conflict()).isEmpty();
        assertThat(east.gateway().status("west").conflict()).isEmpty();
    }

    @Test
    void aSourceThatGivesANumberToASecondEntityLosesNeitherAndGoesOnOnceReconciled() {
        realm.start();
        byte[] old = west.saveNow();
        handOver(1);
        east.kill();
        restart(west, old);
        depart(2);

        east.revive();
        realm.run(200);

        assertThat(west.gateway().status("east").conflict().orElseThrow()).contains("sent=1 settled=0 answered=1");
        assertThat(west.gateway().status("east").waiting()).isOne();
        assertThat(east.gateway().reconcile("west")).isFalse();

        assertThat(west.gateway().reconcile("east")).isTrue();
        realm.run(60);

        assertThat(east.pilgrims()).hasSize(2);
        assertThat(west.gateway().status("east").conflict()).isEmpty();
        assertThat(east.gateway().status("west").conflict()).isEmpty();
    }

    @Test
    void aLoadIntoARunningZoneIsNoticedToo() {
        realm.start();
        west.app().send(new Found(1));
        realm.tick();
        byte[] old = west.saveNow();
        west.send(1, HandOver.to("east"));
        realm.run(60);

        Saves.load(west.app(), new ByteArrayInputStream(old));
        realm.run(60);

        assertThat(realm.placesOf(1)).containsExactly("west", "east");
        assertThat(west.gateway().status("east").conflict().orElseThrow()).contains("may be doubled");
    }

    @Test
    void aRefusalThatWasForgottenIsNotTakenForAnArrival() {
        west.build = app -> app.addPlugins(Migrations.create().toVersion(1, step -> step));
        realm.start();
        east.kill();
        depart(1);
        depart(2);
        byte[] old = west.saveNow();
        east.revive();
        realm.until("both are back", () -> west.pilgrims().size() == 2);
        realm.run(30);
        handOver(3);

        restart(west, old);

        assertThat(west.gateway().status("east").conflict()).isPresent();
        assertThat(west.gateway().status("east").waiting()).isEqualTo(2);
    }

    @Test
    void goingBackToAStateThatOnlyLacksAReceiptIsNoConflict() {
        realm.start();
        east.kill();
        depart(1);
        byte[] old = west.saveNow();
        east.revive();
        realm.untilSettled();

        restart(west, old);

        assertThat(realm.placesOf(1)).containsExactly("east");
        assertThat(west.gateway().status("east").conflict()).isEmpty();
        assertThat(west.isSettled()).isTrue();
    }

    @Test
    void aZoneRefusesAnothersSave() {
        byte[] save = ((SavedSite) realm.start().west()).saveNow();

        try (App other = realm.game("east")) {
            assertThatThrownBy(() -> Saves.load(other, new ByteArrayInputStream(save)))
                    .hasMessageContaining("The save is of zone \"west\"");
        }
    }

    private void depart(int id) {
        west.app().send(new Found(id));
        west.send(id, HandOver.to("east"));
        realm.run(60);
    }

    private void handOver(int id) {
        depart(id);
        assertThat(west.isSettled()).isTrue();
    }

    private void restart(SavedSite site, byte[] save) {
        site.kill();
        site.disk = save;
        site.revive();
        realm.run(60);
    }
}
