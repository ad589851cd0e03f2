package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.save.Saves;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.News;
import dev.covey.net.Things.Request;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A number stands for one identity, through drops, restores and loads. */
class PlayersTest {
    private static final LinkQuality CUT = LinkQuality.perfect().partitioned(true);
    private static final String TABLE = "dev.covey.net.players";
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final List<Object> lostByServer = new ArrayList<>();
    private final List<Object> lostByClient = new ArrayList<>();
    private final Rig rig = new Rig(plugin -> plugin.timeout(SECOND)
            .gracePeriod(Duration.ofSeconds(10))
            .onLost((client, message) -> lostByServer.add(message)));
    private final Supplier<List<ClientConnected>> joined = Rig.heard(rig.server, ClientConnected.class);
    private final Supplier<List<ClientDisconnected>> gone = Rig.heard(rig.server, ClientDisconnected.class);

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void anAccountIsOnePlayerWhateverItsTokenAndARefusalGivesItsReason() {
        try (Rig other = new Rig(plugin -> plugin.identify(
                token -> token.startsWith("ann") ? Admission.account("ann") : Admission.refused("Banned.")))) {
            Player first = other.join(plugin -> plugin.token("ann-1"));
            Player second = other.join(plugin -> plugin.token("ann-2"));
            Player banned = other.add(plugin -> plugin.token("eve"));
            other.run(10);
            assertThat(second.id()).isZero();
            assertThat(first.plugin().closeReason().orElseThrow()).contains("from elsewhere");
            assertThat(banned.plugin().closeReason()).contains("Banned.");
            assertThat(List.of(first, banned))
                    .allMatch(each -> each.plugin().status() == ClientPlugin.Status.DISCONNECTED);
        }
    }

    @Test
    void aLoadGivesEachTheirOwnNumberAndTheSaveHoldsNoTokenOrSecret() {
        rig.join(plugin -> plugin.token("token-of-ann"));
        String secret = rig.join().plugin().secret().orElseThrow();
        Entity anns = rig.world.spawn(new Owner(0), new Hand("ace", 1));
        byte[] save = save(rig.server);
        try (App offline = new App()) {
            load(offline, save);
            assertThat(offline.digest()).isEqualTo(rig.server.digest());
            assertThat(new String(offline.pluginAccess().attachment(TABLE).orElseThrow(), StandardCharsets.ISO_8859_1))
                    .doesNotContain("token-of-ann", secret);
        }
        try (Rig restarted = new Rig()) {
            Player bob = restarted.join(plugin -> plugin.token("bob"));
            load(restarted.server, save);
            Player guest = restarted.join(plugin -> plugin.secret(secret));
            Player ann = restarted.join(plugin -> plugin.token("token-of-ann"));
            for (int tick = 0; tick < 60; tick++) {
                restarted.tick();
                assertThat(bob.holds(anns, new Hand("ace", 1))).isFalse();
            }
            assertThat(List.of(ann.id(), guest.id(), bob.id())).containsExactly(0, 1, 2);
            assertThat(ann.holds(anns, new Hand("ace", 1))).isTrue();
        }
    }

    @Test
    void theNumbersOfASaveWithNoTableAreNobodysUntilAssigned() {
        try (App offline = new App()) {
            Entity avatar = offline.world().spawn(new Owner(0), new Hand("ace", 1));
            offline.input(0, new Runner.Keys(1, 0, false));
            offline.tick();
            load(rig.server, save(offline));
            Player ann = join("ann");
            assertThat(ann.id()).isOne();
            assertThat(heldRight()).isZero();
            rig.serverPlugin.assign(0, "ann");
            rig.until(() -> ann.holds(avatar, new Hand("ace", 1)));
            assertThat(ann.id()).isZero();
        }
    }

    @Test
    void aNumberIsGivenOutAgainOnlyWhenItsPlayerIsGoneAndNothingNamesIt() {
        try (Rig small = new Rig(plugin -> plugin.maxClients(1))) {
            Entity hidden = small.world.spawn(new Health(1), Visibility.except(0));
            assertThat(List.of(visit(small), visit(small), visit(small))).containsExactly(0, 1, 1);
            small.world.despawn(hidden);
            small.tick();
            assertThat(visit(small)).isZero();
        }
    }

    @Test
    void messagesGoOnOnceAndInOrderAfterADrop() {
        Player player = join("ann");
        Supplier<List<Request>> requests = Rig.heard(rig.server, Request.class);
        Supplier<List<News>> news = Rig.heard(player.app(), News.class);
        Supplier<List<ClientReturned>> returns = Rig.heard(rig.server, ClientReturned.class);
        for (int i = 0; i < 600; i++) {
            rig.network.quality(
                    i >= 100 && i < 300 ? CUT : LinkQuality.perfect().loss(0.2).latencyTicks(2));
            player.app().send(new Request(0, i, Entity.NONE, 0, i % 50 == 49 ? "long".repeat(2000) : ""));
            rig.server.send(new News(i, rig.world.spawn(new Health(i))));
            rig.tick();
        }
        rig.until(() -> requests.get().size() >= 600 && news.get().size() >= 600);
        List<Integer> all = IntStream.range(0, 600).boxed().toList();
        assertThat(requests.get()).extracting(Request::number).isEqualTo(all);
        assertThat(news.get()).extracting(News::number).isEqualTo(all);
        assertThat(returns.get()).containsExactly(new ClientReturned(0));
        assertThat(joined.get()).hasSize(1);
        assertThat(List.of(gone.get(), lostByClient, lostByServer)).allMatch(List::isEmpty);
    }

    @Test
    void anAbsentPlayerComesToRestAndAfterTheGracePeriodBothSidesLearnWhatWasLost() {
        Player player = join("ann");
        player.app().input(new Runner.Keys(1, 0, false));
        rig.run(60);
        assertThat(heldRight()).isOne();
        rig.network.quality(CUT);
        Request request = new Request(0, 1, Entity.NONE, 0, "");
        player.app().send(request);
        rig.server.send(new News(1, Entity.NONE));
        assertThat(rig.until(() -> heldRight() == 0)).isLessThanOrEqualTo(30);
        rig.until(() -> rig.serverPlugin.presence(0) == Presence.AWAY);
        rig.server.send(new News(2, Entity.NONE));
        assertThat(rig.until(() -> rig.serverPlugin.presence(0) == Presence.GONE))
                .isBetween(595, 605);
        rig.until(() -> !lostByClient.isEmpty());
        assertThat(gone.get()).hasSize(1);
        assertThat(lostByServer).containsExactly(new News(1, Entity.NONE), new News(2, Entity.NONE));
        assertThat(lostByClient).containsExactly(request);
    }

    @Test
    void aRestoredWorldLearnsWhoCameAndWentAndMessagesStillFlow() {
        Player leaver = join("ann");
        Snapshot before = rig.server.snapshot();
        Player newcomer = join("bob");
        leaver.plugin().disconnect();
        rig.run(200);
        Supplier<List<ServerRestored>> restores = Rig.heard(newcomer.app(), ServerRestored.class);
        Supplier<List<News>> news = Rig.heard(newcomer.app(), News.class);
        rig.server.restore(before);
        rig.server.send(new News(1, Entity.NONE));
        rig.run(5);
        assertThat(restores.get()).containsExactly(new ServerRestored(before.tick()));
        assertThat(news.get()).hasSize(1);
        assertThat(joined.get()).extracting(ClientConnected::client).containsExactly(0, 1, 1);
        rig.until(() -> gone.get().size() == 2);
    }

    @Test
    void anIdThatALoadGivesToAnotherEntityIsARemovalAndAnAddition() {
        Player player = rig.add(plugin -> {});
        List<String> seen = new ArrayList<>();
        player.app()
                .onAdd(Health.class, (world, entity, health) -> seen.add("+" + health.points()))
                .onRemove(Health.class, (world, entity, health) -> seen.add("-" + health.points()));
        Entity former = rig.world.spawn(new Health(1));
        rig.run(20);
        try (App other = new App()) {
            assertThat(other.world().spawn(new Health(2))).isEqualTo(former);
            load(rig.server, save(other));
        }
        rig.network.quality(LinkQuality.perfect().loss(0.5));
        rig.run(50);
        assertThat(seen).containsExactly("+1", "-1", "+2");
    }

    @Test
    void aDamagedTableOfPlayersStopsNoTickAndHandsNothingOver() {
        join("ann");
        Entity anns = rig.world.spawn(new Owner(0), new Hand("ace", 1));
        byte[] table = rig.server.pluginAccess().attachment(TABLE).orElseThrow();
        try (App offline = new App()) {
            load(offline, save(rig.server));
            for (int length = 0; length < table.length; length += 25) {
                offline.pluginAccess().attach(TABLE, Arrays.copyOf(table, length));
                try (Rig restarted = new Rig()) {
                    load(restarted.server, save(offline));
                    assertThat(restarted.join().world().componentsOf(anns)).containsExactly(new Owner(0));
                }
            }
        }
    }

    private Player join(String token) {
        return rig.join(plugin -> plugin.token(token).timeout(SECOND).onLost(lostByClient::add));
    }

    private int heldRight() {
        return rig.server.pluginAccess().inputs(Runner.Keys.class).of(0).right();
    }

    private static int visit(Rig rig) {
        Player player = rig.join();
        int id = player.id();
        player.plugin().disconnect();
        rig.run(5);
        return id;
    }

    private static byte[] save(App app) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(app, out);
        return out.toByteArray();
    }

    private static void load(App app, byte[] save) {
        Saves.load(app, new ByteArrayInputStream(save));
    }
}
