package dev.covey.net.failover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.Systems;
import dev.covey.ecs.TickInput;
import dev.covey.ecs.error.HiddenStateException;
import dev.covey.ecs.save.Saves;
import dev.covey.net.Admission;
import dev.covey.net.ClientAway;
import dev.covey.net.ClientPlugin;
import dev.covey.net.Presence;
import dev.covey.net.ServerPlugin;
import dev.covey.net.failover.Tavern.Knocked;
import dev.covey.net.failover.Tavern.Order;
import dev.covey.net.failover.Tavern.Stride;
import dev.covey.net.patch.Autosave;
import dev.covey.net.patch.Autosaves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All that a {@link ServerPlugin} offers works under a log, or is refused by name. */
class LoggedServerTest {
    private SimulatedCluster cluster;

    @AfterEach
    void close() {
        cluster.close();
    }

    @Test
    void admissionIsTheLeadersAndNoTokenOrSecretReachesTheLog() {
        start(plugin -> plugin.maxClients(2).identify(token -> switch (token) {
            case "" -> Admission.guest();
            case "troll" -> Admission.refused("You are banned.");
            default -> Admission.account(token);
        }));
        Guest banned = cluster.add(plugin -> plugin.token("troll"));
        String secret = cluster.join("").plugin.secret().orElseThrow();
        cluster.join("a-private-token");
        Guest third = cluster.add(plugin -> plugin.token("third"));
        cluster.run(30);

        assertThat(banned.plugin.status()).isEqualTo(ClientPlugin.Status.DISCONNECTED);
        assertThat(banned.plugin.closeReason()).contains("You are banned.");
        assertThat(third.plugin.closeReason()).contains("The server is full: maxClients=2.");
        assertThat(Stream.concat(cluster.log.stream(), Stream.of(cluster.leader.server.snapshot()))
                        .map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1)))
                .noneMatch(text -> text.contains(secret) || text.contains("a-private-token"));
    }

    @Test
    void aKickTakesEffectOnEveryNodeButOnlyTheLeaderCanOrderIt() {
        start(plugin -> {});
        Guest guest = cluster.join("ann");
        assertThat(cluster.nodes.get(1).plugin.kick(0, "Not mine.")).isFalse();
        assertThat(cluster.leader.plugin.kick(0, "Out.")).isTrue();
        cluster.run(5);

        assertThat(guest.plugin.status()).isEqualTo(ClientPlugin.Status.DISCONNECTED);
        assertThat(guest.plugin.closeReason()).contains("Out.");
        assertThat(cluster.nodes).allMatch(node -> node.plugin.presence(0) == Presence.GONE);
    }

    @Test
    void aSecondClientOfAnAccountTakesThePlaceOfTheFirst() {
        start(plugin -> {});
        Guest first = cluster.join("ann");
        Guest second = cluster.join("ann");
        cluster.run(5);

        assertThat(second.id()).isZero();
        assertThat(first.plugin.closeReason().orElseThrow()).startsWith("The same player has connected from elsewhere");
    }

    @Test
    void whatAClientSendsBeforeItLeavesArrives() {
        start(plugin -> {});
        List<Order> orders = cluster.committed(Order.class);
        Guest guest = cluster.join("ann");
        guest.order("last");
        cluster.tick();
        guest.plugin.disconnect();
        cluster.until(() -> cluster.witness.plugin.presence(0) == Presence.GONE);

        assertThat(orders).containsExactly(new Order(0, 0, "last"));
    }

    @Test
    void assignRenumbersBothPlayersAndOutlastsTheLeader() {
        start(plugin -> {});
        Guest ann = cluster.join("ann");
        Guest bob = cluster.join("bob");
        assertThatThrownBy(() -> cluster.nodes.get(1).plugin.assign(0, "bob")).hasMessageContaining("does not serve");
        cluster.leader.plugin.assign(0, "bob");
        cluster.run(2);
        cluster.failOver();
        bob.order("mine");
        cluster.until(() -> !bob.receipts.isEmpty());

        assertThat(List.of(bob.id(), ann.id())).containsExactly(0, 2);
    }

    @Test
    void theGracePeriodGoesOnUnderTheNextLeader() {
        start(plugin -> plugin.gracePeriod(Duration.ofSeconds(5)));
        cluster.guests.remove(cluster.join("ann"));
        cluster.failOver();
        cluster.run(200);
        cluster.nodes.forEach(SimulatedCluster.Node::takeSnapshot);
        cluster.nodes.forEach(SimulatedCluster.Node::restart);
        cluster.elect(cluster.nodes.get(0));

        assertThat(cluster.until(() -> cluster.witness.plugin.presence(0) == Presence.GONE))
                .isBetween(90, 110);
        assertThat(cluster.lost).isNotEmpty();
    }

    @Test
    void theNumberOfAPlayerWhoIsGoneIsGivenOutAgainOnlyIfTheWorldDoesNotNameIt() {
        start(plugin -> plugin.maxClients(1));
        cluster.join("ann").plugin.disconnect();
        cluster.run(5);

        assertThat(cluster.join("bob").id()).isEqualTo(1);
    }

    @Test
    void aThrottleOutlastsTheLeader() {
        start(plugin -> {});
        Guest guest = cluster.join("ann");
        assertThat(cluster.leader.plugin.throttle(0, 100)).isTrue();
        cluster.run(2);
        cluster.failOver();
        guest.order("x".repeat(10_000));

        assertThat(cluster.until(() -> !guest.receipts.isEmpty())).isGreaterThan(100);
    }

    @Test
    void aPauseOutlastsTheLeaderAndTakesMessages() {
        start(plugin -> {});
        List<Order> orders = cluster.committed(Order.class);
        Guest guest = cluster.join("ann");
        cluster.leader.app.paused(true);
        cluster.run(5);
        long tick = cluster.witness.app.tickCount();
        cluster.elect(cluster.nodes.get(1));
        cluster.run(30);
        guest.order("paused");
        cluster.run(200);
        cluster.leader.app.send(new Order(7, 0, "from the host"));
        cluster.run(5);
        assertThat(cluster.witness.app.tickCount()).isEqualTo(tick);
        assertThat(orders).extracting(Order::text).containsExactly("paused", "from the host");
        assertThat(guest.plugin.status()).isEqualTo(ClientPlugin.Status.CONNECTED);

        cluster.leader.app.paused(false);
        cluster.until(() -> guest.receipts.size() == 1);
    }

    @Test
    void clientsStayThroughSlowMotionAndTheirMessagesWaitForATick() {
        int[] pausedSteps = {0};
        cluster = new SimulatedCluster(
                1,
                plugin -> {},
                app -> app.addSystems(Schedules.PAUSED, Systems.exclusive("count", world -> pausedSteps[0]++)));
        List<ClientAway> away = cluster.committed(ClientAway.class);
        Guest guest = cluster.join("ann");
        cluster.leader.app.speed(0.004);
        guest.order("slowly");
        cluster.run(200);
        assertThat(guest.receipts).isEmpty();
        cluster.nodes.get(1).takeSnapshot();
        cluster.nodes.get(1).restart();
        cluster.run(400);

        assertThat(guest.receipts).hasSize(1);
        assertThat(away).isEmpty();
        assertThat(pausedSteps[0]).isZero();
    }

    @Test
    void aLocalPlayerPlaysOnTheLeaderAlone() {
        start(plugin -> plugin.firstClient(1));
        List<Knocked> knocks = cluster.committed(Knocked.class);
        assertThat(cluster.join("ann").id()).isEqualTo(1);
        cluster.leader.app.input(new Stride(0, 1, true));
        cluster.nodes.get(1).app.input(new Stride(0, 2, true));
        assertThat(cluster.nodes.get(1).server.submit(new Order(0, 0, ""))).isFalse();
        cluster.run(2);
        cluster.failOver();

        assertThat(knocks).containsExactly(new Knocked(0, 1));
    }

    @Test
    void whatTheSetupSendsEntersOnce() {
        cluster = new SimulatedCluster(1, plugin -> {}, app -> app.send(new Order(7, 0, "setup")));
        List<Order> orders = cluster.committed(Order.class);
        cluster.run(5);
        cluster.failOver();
        cluster.failOver();
        cluster.failOver();

        assertThat(orders).hasSize(1);
    }

    @Test
    void anAutosaveOfAnyNodeStartsAnotherClusterWithTheSamePlayers(@TempDir Path folder) {
        start(plugin -> {});
        cluster.join("ann");
        cluster.join("bob");
        try (Autosaves autosaves = Autosaves.open(folder)) {
            autosaves.save(cluster.nodes.get(2).app).join();
            Autosave newest = autosaves.readNewest().join().orElseThrow();
            cluster.close();
            cluster = new SimulatedCluster(2, plugin -> {}, newest::loadInto);
        }

        assertThat(cluster.join("bob").id()).isEqualTo(1);
        assertThat(cluster.witness.plugin.presence(0)).isEqualTo(Presence.AWAY);
    }

    @Test
    void everyOtherWayToChangeTheWorldIsRefused() {
        start(plugin -> {});
        cluster.run(15);
        App app = cluster.leader.app;
        Snapshot earlier = app.snapshot();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);

        assertThatThrownBy(() -> app.restore(earlier)).hasMessageContaining("runs under a log");
        assertThatThrownBy(() -> Saves.load(app, new ByteArrayInputStream(save.toByteArray())))
                .hasMessageContaining("runs under a log");
        assertThatThrownBy(() -> app.tick(TickInput.NONE)).hasMessageContaining("runs under a log");
        assertThatThrownBy(() -> app.world().spawn(new Tavern.Mug(0))).isInstanceOf(HiddenStateException.class);
        assertThatThrownBy(() -> app.tickRate(30)).isInstanceOf(HiddenStateException.class);
        assertThatThrownBy(() -> LoggedServer.of(app)).hasMessageContaining("under a log already");
        assertThatThrownBy(() -> LoggedServer.of(new App())).hasMessageContaining("no ServerPlugin");
        cluster.run(5);
        assertThat(cluster.leader.server.isServing()).isTrue();
    }

    @Test
    void aLogMayCommitBeforeItReturns() {
        start(plugin -> {});
        LoggedServer single = cluster.nodes.get(1).server;
        single.lead(single::apply);
        for (int i = 0; i < 10; i++) {
            single.update(SimulatedCluster.TICK_NANOS);
        }

        assertThat(cluster.nodes.get(1).app.tickCount()).isEqualTo(10);
    }

    @Test
    void aNodeRefusesTheEntriesOfAnotherBuild() {
        start(plugin -> {});
        try (App other = Tavern.server(new ServerPlugin(cluster.network.listen()).gameVersion("2"))) {
            LoggedServer node = LoggedServer.of(other);
            cluster.run(3);

            assertThat(node.build()
                            .compare(cluster.leader.server.build())
                            .orElseThrow()
                            .ours())
                    .contains("gameVersion=2");
            assertThatThrownBy(() -> node.apply(cluster.log.get(0))).hasMessageStartingWith("Another build");
            node.load(cluster.witness.server.snapshot());
            cluster.tick();
            assertThatThrownBy(() -> node.apply(cluster.log.get(cluster.log.size() - 1)))
                    .hasMessageStartingWith("Another build");
        }
    }

    @Test
    void theDifferencesOfTwoSnapshotsNameTheFieldAndThePlayer() {
        start(plugin -> {});
        Guest guest = cluster.join("ann");
        byte[] before = cluster.leader.server.snapshot();
        assertThat(LoggedServer.differences(before, cluster.witness.server.snapshot(), 10))
                .isEmpty();
        guest.order("beer");
        cluster.run(5);

        assertThat(LoggedServer.differences(before, cluster.witness.server.snapshot(), 100))
                .anyMatch(line -> line.contains("Tab") && line.contains("hash"))
                .anyMatch(line -> line.endsWith("player 0"));
    }

    private void start(Consumer<ServerPlugin> options) {
        cluster = new SimulatedCluster(1, options, app -> {});
    }
}
