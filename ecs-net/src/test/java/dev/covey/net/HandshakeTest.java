package dev.covey.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Figures;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.reflect.GameDescription;
import dev.covey.net.ClientPlugin.Status;
import dev.covey.net.Rig.Player;
import dev.covey.net.Things.Flag;
import dev.covey.net.Things.Hand;
import dev.covey.net.Things.Health;
import dev.covey.net.Things.Label;
import dev.covey.net.Things.News;
import dev.covey.net.Things.Private;
import dev.covey.net.Things.Score;
import dev.covey.net.internal.protocol.Hello;
import dev.covey.net.internal.protocol.Resumption;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HandshakeTest {
    @Test
    void anotherGameVersionIsRefusedForGood() {
        try (Rig rig = new Rig(plugin -> plugin.gameVersion("2"))) {
            assertThat(refusal(rig, plugin -> plugin.gameVersion("1\nforged")))
                    .contains("client=\"1\\u000aforged\" server=\"2\"");
            assertThat(rig.serverPlugin.refusedHandshakes()).isOne();
        }
    }

    @Test
    void aTypeThatDiffersIsNamedWithItsField() {
        try (Rig rig = new Rig()) {
            GameDescription types = new GameDescription()
                    .add("dev.covey.net.Things.Health", List.of("a component", "field points: long"));
            Impostor impostor = new Impostor(rig, new Hello("", "", Resumption.NONE, types).encode());
            assertThat(impostor.awaitEnd())
                    .contains("Things.Health differs", "server has field points: int", "client has field points: long");
        }
    }

    @Test
    void aTypeThatTheClientHasAndDoesNotReplicateIsAnErrorOnlyWhenItIsSent() {
        try (Rig rig = new Rig(plugin -> plugin.replicate(Private.class))) {
            Player player = rig.join();
            rig.run(20);
            assertThat(player.plugin().status()).isEqualTo(Status.CONNECTED);
            rig.world.spawn(new Private(1));
            rig.run(2);
            assertThat(player.plugin().status()).isEqualTo(Status.DISCONNECTED);
            assertThat(player.plugin().closeReason().orElseThrow()).contains("Things.Private", "replicate()");
        }
    }

    @Test
    void noStateIsSentUntilTheTokenHasPassed() {
        CompletableFuture<Boolean> verdict = new CompletableFuture<>();
        try (Rig rig = new Rig(plugin -> plugin.authenticateAsync(
                token -> token.equals("slow") ? verdict : CompletableFuture.completedFuture(false)))) {
            rig.world.spawn(new Label("x".repeat(500), 0));
            assertThat(refusal(rig, plugin -> plugin.token("wrong"))).contains("refused the token");
            Player player = rig.add(plugin -> plugin.token("slow"));
            rig.run(20);
            assertThat(rig.network.trafficTo(player.transport()).bytes()).isLessThan(20 * 16);

            verdict.complete(true);
            rig.run(2);
            assertThat(player.world().entityCount()).isOne();
            RemoteClient client = rig.serverPlugin.client(player.id()).orElseThrow();
            assertThat(client.token()).isEqualTo("slow");
            assertThat(client.toString()).doesNotContain("slow");
        }
    }

    @Test
    void aCheckThatThrowsAdmitsNobodyAndStopsNothing() {
        try (Rig rig = new Rig(plugin -> plugin.authenticate(token -> Integer.parseInt(token) > 0))) {
            Player player = rig.add(plugin -> plugin.token("one"));
            rig.until(() -> player.plugin().closeReason().isPresent());
            assertThat(player.plugin().closeReason().orElseThrow()).contains("could not check");
            player.plugin().token("1");
            rig.until(() -> player.plugin().status() == Status.CONNECTED);
        }
    }

    @Test
    void aFullServerSaysSoAndAdmitsTheClientOnceThereIsRoom() {
        try (Rig rig = new Rig(plugin -> plugin.maxClients(1).firstClient(3))) {
            Player first = rig.join();
            Player second = rig.add(plugin -> {});
            rig.until(() -> second.plugin().closeReason().isPresent());
            assertThat(second.plugin().closeReason().orElseThrow()).contains("full: maxClients=1");

            assertThat(rig.serverPlugin.kick(first.id(), "Make room.")).isTrue();
            rig.until(() -> second.plugin().status() == Status.CONNECTED);
            assertThat(first.plugin().status()).isEqualTo(Status.DISCONNECTED);
            assertThat(first.plugin().closeReason()).contains("Make room.");
            assertThat(second.world().resource(LocalClient.class).id()).isEqualTo(3);
        }
    }

    @Test
    void afterATimeOutTheClientReconnectsAndHoldsNothingStale() {
        try (Rig rig = new Rig(plugin -> plugin.timeout(Duration.ofSeconds(1)))) {
            Supplier<List<ClientAway>> departures = Rig.heard(rig.server, ClientAway.class);
            Entity doomed = rig.world.spawn(new Health(1));
            Entity kept = rig.world.spawn(new Health(2), new Flag(), new Owner(0), new Hand("ace", 1));
            rig.world.insertResource(new Score(1, 1));
            Player player = rig.join(plugin -> plugin.timeout(Duration.ofSeconds(1)));
            rig.network.quality(LinkQuality.perfect().partitioned(true));
            assertThat(rig.until(() -> !departures.get().isEmpty())).isBetween(55, 65);
            assertThat(departures.get().get(0).reason()).contains("timed out");

            rig.world.despawn(doomed);
            rig.world.remove(kept, Flag.class);
            rig.world.removeResource(Score.class);
            rig.run(10);
            rig.network.quality(LinkQuality.perfect());
            rig.until(() -> player.plugin().status() == Status.CONNECTED);
            assertThat(player.id()).isZero();
            assertThat(player.world().entities()).containsExactly(kept);
            assertThat(player.world().componentsOf(kept))
                    .containsExactlyInAnyOrder(new Owner(0), new Health(2), new Hand("ace", 1));
            assertThat(player.world().findResource(Score.class)).isEmpty();
        }
    }

    @Test
    void aNewcomerInheritsNothingOfADepartedClientOrALoadedWorld() {
        try (Rig rig = new Rig()) {
            Player departed = rig.join();
            rig.world.spawn(new Health(1), Visibility.only(departed.id()));
            departed.plugin().disconnect();
            rig.run(5);
            Player newcomer = rig.join();
            assertThat(newcomer.world().entityCount()).isZero();

            Entity avatar = rig.world.spawn(new Owner(newcomer.id()), new Hand("ace", 1));
            try (Rig restarted = new Rig()) {
                restarted.server.restore(rig.server.snapshot());
                assertThat(restarted.join().world().componentsOf(avatar)).containsExactly(new Owner(1));
                assertThat(restarted.players.get(0).id()).isEqualTo(2);
            }
        }
    }

    @Test
    void theWelcomeGetsThroughATinyBudgetOnABadLink() {
        try (Rig rig = new Rig(plugin -> plugin.bytesPerTick(64))) {
            rig.network.quality(LinkQuality.perfect().loss(0.4));
            IntStream.range(0, 8).forEach(i -> rig.add(plugin -> {}));
            assertThat(rig.until(() -> rig.players.stream()
                            .allMatch(player -> player.plugin().id().isPresent())))
                    .isLessThan(200);
        }
    }

    @Test
    void aClientOutlivesARestartOfItsServerAndTakesItsTickRate() {
        try (Rig rig = new Rig()) {
            rig.world.spawnBatch(3, new Health(1));
            Player player = rig.join();
            rig.server.close();
            try (App successor = new App().tickRate(30).addPlugins(new ServerPlugin(rig.network.listen()))) {
                Entity entity = successor.world().spawn(new Flag());
                Set<String> reasons = new HashSet<>();
                for (int i = 0; i < 60; i++) {
                    successor.tick();
                    rig.network.tick();
                    player.app().tick();
                    player.plugin().closeReason().ifPresent(reasons::add);
                }
                assertThat(reasons).containsExactly("The server has shut down.");
                assertThat(player.world().entities()).containsExactly(entity);
                assertThat(player.world().componentsOf(entity)).containsExactly(new Flag());
                assertThat(player.world().resource(FixedTime.class).deltaSeconds())
                        .isEqualTo(1f / 30);
            }
        }
    }

    @Test
    void roundTripAndLossAreEstimatedAndPublished() {
        try (Rig rig = new Rig()) {
            rig.network.quality(LinkQuality.perfect().latencyTicks(3).loss(0.2));
            rig.world.spawn(new Health(1));
            Player player = rig.join();
            Supplier<Figures> panel = rig.server.diagnostics().published().get("Bandwidth by client");
            panel.get();
            long bytes = rig.bytesOver(1200);
            RemoteClient client = rig.serverPlugin.clients().get(0);
            assertThat(client.roundTrip().toMillis()).isBetween(130L, 140L);
            assertThat(client.loss()).isBetween(0.12, 0.28);
            assertThat(player.plugin().stats().lostRevisions()).isBetween(190L, 290L);
            assertThat(panel.get().rows().get(0).values().get(0)).isCloseTo(bytes / 20.0, within(1.0));
            assertThat(rig.server
                            .diagnostics()
                            .published()
                            .get("Bandwidth by component")
                            .get()
                            .rows())
                    .extracting(Figures.Row::label)
                    .containsExactly("Health", "The rest: headers, ids, messages");
            assertThat(player.app().diagnostics().externalControl()).isPresent();
        }
    }

    @Test
    void bothTablesOfBandwidthAddUpToWhatWasSentInTheSecondThatTheyName() {
        try (Rig rig = new Rig()) {
            Supplier<Figures> byClient = rig.server.diagnostics().published().get("Bandwidth by client");
            Supplier<Figures> byType = rig.server.diagnostics().published().get("Bandwidth by component");
            rig.join();
            rig.join();
            assertThat(byClient.get().note()).isEqualTo("The first rates follow in a second.");
            long from = rig.server.tickCount();
            rig.world.spawnBatch(50, new Health(1));
            long bytes = rig.bytesOver(120);
            Figures types = byType.get();
            rig.serverPlugin.kick(rig.serverPlugin.clients().get(0).id(), "Enough.");
            rig.bytesOver(5);
            Figures clients = byClient.get();

            assertThat(clients.rows()).extracting(Figures.Row::label).hasSize(2).endsWith("Clients that have left");
            assertThat(types.rows()).hasSize(2).allMatch(row -> row.values().get(0) > 0);
            for (Figures table : List.of(types, clients)) {
                assertThat(table.totals().get(0).values().get(0)).isCloseTo(bytes / 2.0, within(0.1));
                assertThat(table.note())
                        .isEqualTo(
                                "Rates are means over the 2.0 s from tick " + from + " to tick " + (from + 120) + ".");
            }
        }
    }

    @Test
    void mistakesInSettingUpAreNamed() {
        SimulatedNetwork network = new SimulatedNetwork(1);
        assertThatThrownBy(() -> new ServerPlugin(network.listen("a")).replicate(News.class))
                .hasMessageContaining("@ToClients");
        assertThatThrownBy(() -> new ServerPlugin(network.listen("b")).bytesPerTick(1))
                .hasMessageContaining("bytesPerTick=1");
        assertThatThrownBy(() -> new ClientPlugin(network.connect()).status()).hasMessageContaining("addPlugins");
        assertThatThrownBy(() -> ServerPlugin.quantized(new BadRange(0)))
                .hasMessageContainingAll("BadRange.x", "min=1.0 max=0.0");
        assertThatThrownBy(() -> ServerPlugin.quantized(new BadField(List.of())))
                .hasMessageContainingAll("BadField.xs", "only numbers");
        try (Rig rig = new Rig()) {
            assertThatThrownBy(() -> rig.serverPlugin.gameVersion("late")).hasMessageContaining("options first");
            assertThatThrownBy(() -> rig.join().app().restore(rig.server.snapshot()))
                    .hasMessageContaining("replica");
        }
    }

    private static String refusal(Rig rig, Consumer<ClientPlugin> options) {
        Player player = rig.add(options);
        rig.until(() -> player.plugin().status() == Status.DISCONNECTED);
        assertThat(player.world().entityCount()).isZero();
        return player.plugin().closeReason().orElseThrow();
    }

    @Component
    record BadRange(@Quantize(min = 1, max = 0) float x) {}

    @Component
    record BadField(@Quantize(min = 0, max = 1) List<Float> xs) {}
}
