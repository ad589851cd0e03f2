package dev.covey.zones;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.Entity;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.net.Admission;
import dev.covey.net.ClientPlugin;
import dev.covey.net.LinkQuality;
import dev.covey.net.Owner;
import dev.covey.net.Presence;
import dev.covey.net.Visibility;
import dev.covey.zones.Pilgrims.Found;
import dev.covey.zones.Realm.Kind;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What happens to players, on plain servers and on logged ones. */
@ParameterizedClass
@EnumSource(Kind.class)
class FollowingTest {
    private static final int ANN = Pilgrims.FIRST_AVATAR;
    private static final int BOB = ANN + 1;

    private final Kind kind;
    private Realm realm;
    private Site west;
    private Site east;

    FollowingTest(Kind kind) {
        this.kind = kind;
    }

    @BeforeEach
    void create(@TempDir Path folder) {
        realm = new Realm(1, folder, 0, kind, kind, kind);
        west = realm.west();
        east = realm.east();
    }

    @AfterEach
    void close() {
        realm.close();
    }

    @Test
    void aClientOwnsTheSameEntityInTheNextZoneAndSeesOnlyThatZone() {
        realm.start().join("ann");
        Player bob = realm.join("");
        east.app().send(new Found(7));

        move(bob, west, BOB, "east", 1);

        assertThat(bob.plugin.id()).hasValue(0);
        assertThat(bob.seen()).containsExactlyInAnyOrder(BOB, 7);
        assertThat(west.server().presence(1)).isEqualTo(Presence.GONE);
        assertThat(realm.placesOf(BOB)).containsExactly("east");
        assertThat(realm.placesOf(ANN)).containsExactly("west");

        move(bob, east, BOB, "west", 2);

        assertThat(bob.plugin.id()).hasValue(1);
        assertThat(bob.seen()).containsExactlyInAnyOrder(ANN, BOB);
    }

    @Test
    void everyReliableMessageArrivesOnceAcrossALossyMove() {
        Player ann = realm.start().join("ann");
        realm.network.quality(LinkQuality.perfect().loss(0.2).jitterTicks(2));

        west.send(ANN, HandOver.to("east"));
        realm.until("the avatar has left", () -> west.pilgrims().isEmpty());
        for (int tick = 0; tick < 200; tick++) {
            ann.speak();
            realm.tick();
        }
        realm.run(100);

        assertThat(west.diary().notes()).isEmpty();
        assertThat(east.diary().notes()).isEqualTo(ann.said);
        assertThat(ann.lost).isEmpty();
        List<String> echoed = new ArrayList<>(ann.echoes);
        echoed.addAll(west.lost);
        assertThat(ann.echoes).doesNotHaveDuplicates();
        assertThat(echoed).containsAll(ann.said);
    }

    @Test
    void messagesWaitForADestinationThatIsDown() {
        Player ann = realm.start().join("ann");
        east.kill();
        west.send(ANN, HandOver.to("east"));
        realm.until("the avatar has left", () -> west.pilgrims().isEmpty());
        speak(ann, 300);

        east.revive();
        speak(ann, 300);
        realm.run(100);

        assertThat(west.diary().notes()).isEmpty();
        assertThat(east.diary().notes()).isEqualTo(ann.said);
        assertThat(ann.lost).isEmpty();
    }

    @Test
    void theOldZoneGetsTheMessagesOnceARefusedEntityIsBack() {
        east.serverOptions = server -> server.maxClients(1);
        Player ann = realm.start().join("ann");
        move(realm.join("bob"), west, BOB, "east", 1);
        realm.network.quality(LinkQuality.perfect().latencyTicks(3));

        west.send(ANN, HandOver.to("east"));
        realm.until("the avatar has left", () -> west.pilgrims().isEmpty());
        while (west.pilgrims().isEmpty() && ann.said.size() < 500) {
            assertThat(west.diary().notes()).isEmpty();
            speak(ann, 1);
        }
        realm.run(30);

        assertThat(west.diary().notes()).isNotEmpty().isEqualTo(ann.said);
    }

    @Test
    void aRestartedClientFindsItsWayThroughEachZoneThatItLeftThoughItsNumbersAreReused() {
        realm.forEachSite(site -> site.serverOptions = server -> server.maxClients(1));
        realm.north().serverOptions = server -> server;
        Player ann = realm.start().join("");
        move(ann, west, ANN, "east", 1);
        move(ann, east, ANN, "north", 2);
        Player bob = realm.join("bob");
        move(bob, west, ANN, "east", 1); // The first number again.

        ann.restart();
        realm.until("she is back", () -> ann.hasMade(2));

        assertThat(realm.sites.values().stream().map(site -> site.pilgrims().size()))
                .containsExactly(0, 1, 1);
    }

    @Test
    void aPlayerWhoQuitAndWasForgottenIsTheSameToTheOtherZones() {
        east.serverOptions = server -> server.maxClients(1);
        Player ann = realm.start().join("ann");
        move(ann, west, ANN, "north", 1);
        move(ann, realm.north(), ANN, "east", 2);
        ann.plugin.disconnect();
        Player bob = realm.join("bob");
        move(bob, west, BOB, "east", 1);
        move(bob, east, BOB, "west", 2);

        ann.plugin.connect();
        realm.until("she has a new avatar", () -> east.pilgrims().size() == 1);
        move(ann, east, ANN, "north", 1);
        ann.restart();

        realm.until("she is back", () -> ann.hasMade(1));
    }

    @Test
    void aPlayerWhoIsAwayOrRestartsWhileTheDestinationIsDownGetsThere() {
        Player ann = realm.start().join("ann");
        east.kill();
        west.send(ANN, HandOver.to("east"));
        realm.run(30);
        ann.plugin.disconnect();
        realm.run(30);
        ann.restart();
        realm.run(120);

        assertThat(ann.plugin.status()).isEqualTo(ClientPlugin.Status.CONNECTING);
        assertThat(west.pilgrims()).isEmpty();

        east.revive();
        realm.until("she arrives", () -> ann.hasMade(1));
        assertThat(realm.placesOf(ANN)).containsExactly("east");
    }

    @Test
    void aFullZoneSendsTheEntityBackAndThePlayerNeverLeaves() {
        east.serverOptions = server -> server.maxClients(1);
        Player ann = realm.start().join("ann");
        Player bob = realm.join("bob");

        west.send(ANN, HandOver.to("east"));
        west.send(BOB, HandOver.to("east"));
        for (int tick = 0; tick < 100; tick++) {
            realm.tick();
            assertThat(ann.plugin.id().isPresent() || bob.plugin.id().isPresent())
                    .isTrue();
        }

        assertThat(List.of(
                        ann.avatar().orElseThrow().trips(),
                        bob.avatar().orElseThrow().trips()))
                .containsExactlyInAnyOrder(0, 1);
        assertThat(west.diary().refusals()).singleElement().asString().contains("server is full");
    }

    @Test
    void theTicketStandsInForAnExpiredTokenOnlyOnce() {
        east.serverOptions = server -> server.identify(token -> Admission.refused("The token has expired."));
        Player ann = realm.start().join("ann");

        move(ann, west, ANN, "east", 1);
        assertThat(east.server().client(0).orElseThrow().token()).isEmpty();

        ann.isFrozen = true;
        realm.until("she is away", () -> east.server().presence(0) == Presence.AWAY);
        ann.isFrozen = false;
        realm.until("she is refused", () -> ann.plugin.status() == ClientPlugin.Status.DISCONNECTED);
        assertThat(ann.plugin.closeReason()).contains("The token has expired.");
    }

    @Test
    void aClientFollowsThoughItNeverReconnectsAndNoZoneHasAGracePeriod() {
        realm.forEachSite(site -> site.serverOptions = server -> server.gracePeriod(Duration.ZERO));
        Player ann = realm.start().join(plugin -> plugin.reconnects(false));

        move(ann, west, ANN, "east", 1);

        assertThat(east.pilgrims()).hasSize(1);
    }

    @Test
    void aPlayerWhoNeverComesIsDisconnectedInTheNewZone() {
        east.serverOptions = server -> server.gracePeriod(Duration.ofSeconds(1));
        realm.start().join("ann").isFrozen = true;
        west.send(ANN, HandOver.to("east"));
        realm.until("the avatar arrives", () -> east.pilgrims().size() == 1);

        realm.until("the game despawns it", () -> east.pilgrims().isEmpty());

        assertThat(east.server().presence(0)).isEqualTo(Presence.GONE);
    }

    @Test
    void whatGoesAheadWithoutItsPlayerIsStillThatPlayers() {
        west.build = app -> app.addSystems(
                Schedules.FIXED_FIRST,
                Systems.exclusive(
                        "adopt",
                        world -> Pilgrims.find(world, 7)
                                .ifPresent(pet -> world.insert(pet, new Owner(1), Visibility.only(0, 1, 77)))));
        Player ann = realm.start().join("ann");
        Player bob = realm.join("bob");
        west.app().send(new Found(8));
        west.send(8, HandOver.to("east"));
        realm.run(30);
        west.app().send(new Found(7));
        realm.run(10);

        west.send(7, HandOver.to("east").withoutPlayers());
        realm.run(60);
        assertThat(IntStream.of(0, 1).mapToObj(west.server()::presence)).containsOnly(Presence.PRESENT);
        move(ann, west, ANN, "east", 1);
        west.send(BOB, HandOver.to("east"));
        realm.until("he arrives", () -> bob.seen().contains(7));

        Entity pet = Pilgrims.find(east.world(), 7).orElseThrow();
        int annThere = ann.plugin.id().orElseThrow();
        int bobThere = bob.plugin.id().orElseThrow();
        assertThat(east.world().get(pet, Owner.class)).isEqualTo(new Owner(bobThere));
        assertThat(east.world().get(pet, Visibility.class)).isEqualTo(Visibility.only(annThere, bobThere));
    }

    private void speak(Player player, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            player.speak();
            realm.tick();
        }
    }

    private void move(Player player, Site from, int avatar, String zone, int trips) {
        from.send(avatar, HandOver.to(zone));
        realm.until("the player has followed", () -> player.hasMade(trips));
        realm.run(20);
    }
}
