package dev.covey.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.cluster.Bank.Wish;
import dev.covey.cluster.internal.archive.LocalArchive;
import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.Secret;
import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Replay;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Three real nodes on loopback. An election may come at any moment, so no test counts on who leads. */
class ClusterTest {
    private final Nodes nodes = new Nodes(3);

    @AfterEach
    void close() {
        nodes.close();
    }

    @Test
    void theDiskIsBoundedAndAMemberGetsBackInPastThePruningOrWithoutItsFolder() {
        nodes.forEach(member -> nodes.start(oftenSnapshotting(member)));
        try (Customer customer = nodes.customer(0)) {
            customer.deposit(3);
            int leader = nodes.awaitHealthy();
            int absent = (leader + 1) % 3;
            int other = (leader + 2) % 3;
            nodes.stop(absent);

            customer.order(Wish.BALLAST, 3 * LocalArchive.SEGMENT_BYTES); // Each tick of it takes several entries.
            customer.until("the log to grow", () -> nodes.figure(leader, "position") > 3L * LocalArchive.SEGMENT_BYTES);
            // One or two files of log, and two snapshots or three of two files each.
            customer.until(
                    "pruning",
                    () -> Stream.of(leader, other)
                            .map(this::recordings)
                            .allMatch(files -> files.size() <= 8 && !files.contains("0-0.rec")));
            customer.deposit(3);

            // The one member that is left cannot elect a leader until the absent one has its copy.
            nodes.stop(leader);
            nodes.start(oftenSnapshotting(absent));
            customer.deposit(3);
            assertThat(nodes.events()).anyMatch(event -> event.startsWith(absent + ": Copying the log"));

            NodeFolder.delete(nodes.places.folder(leader));
            nodes.start(oftenSnapshotting(leader));
            nodes.awaitAgreement(leader);
            nodes.stop(other);
            customer.deposit(3);
            customer.awaitCoins(12);
            assertThat(nodes.figure(leader, "disputed")).isZero();
        }
    }

    @Test
    void aLeaderThatDiffersStopsAndNamesTheFieldAndAMinorityServesNobody() {
        nodes.forEach(member -> nodes.start(nodes.options(member)
                .world("bank", () -> Bank.server(nodes.places.gamePort(member, 0), member))));
        int faulty = nodes.awaitHealthy();
        CompletableFuture<CoveyException> end = nodes.ending(faulty);
        try (Customer customer = nodes.customer(0)) {
            customer.deposit(2);
            customer.order(Wish.MISCOUNT, faulty);
            customer.ignoreCoins();
            customer.until("the faulty member's end", end::isDone);
        }
        assertThat(nodes.awaitEnd(faulty)).hasMessageContaining("Vault.coins: 1002 against 2");

        nodes.start(nodes.bank(faulty));
        nodes.awaitAgreement(faulty);
        int leader = nodes.awaitHealthy();
        try (Customer customer = nodes.customer(0)) {
            customer.awaitCoins(2);
            customer.until("a connection", customer::isConnected);
            nodes.stop((leader + 1) % 3);
            nodes.stop((leader + 2) % 3);
            customer.until(
                    "the leader to give up",
                    () -> "joining".equals(nodes.places.health(leader).get("role")));
            customer.until("the client to be dropped", () -> !customer.isConnected());
            assertThat(nodes.places.awaitHealth(leader))
                    .containsEntry("healthy", "false")
                    .containsEntry("serving", "false");
        }
    }

    @Test
    void aSystemThatThrowsStopsOnlyItsWorldAndLeavesAReplay() {
        nodes.forEach(member -> nodes.start(nodes.bank(member)
                .world("robbed", () -> Bank.server(nodes.places.gamePort(member, 1), Bank.HEALTHY))));
        try (Customer customer = nodes.customer(0);
                Customer robber = nodes.customer(1)) {
            robber.deposit(7);
            robber.order(Wish.THROW, 0);
            robber.until(
                    "the world to stop",
                    () -> IntStream.range(0, 3)
                            .allMatch(member -> nodes.places.health(member).containsKey("world.robbed.stopped")));
            customer.deposit(1);
            customer.order(Wish.THROW_IN_FRAMES, 0);
            customer.deposit(1);
            customer.awaitCoins(2);
        }
        nodes.awaitAgreement(0);
        assertThat(nodes.events()).anyMatch(event -> event.contains("The auditor fainted."));
        nodes.forEach(member -> {
            assertThat(nodes.places.awaitHealth(member).get("world.robbed.stopped"))
                    .contains("The bank was robbed.");
            File[] replays = nodes.places.folder(member).toFile().listFiles((folder, name) -> name.endsWith(".replay"));
            assertThat(replays).hasSize(1);
            assertRepeatsTheRobbery(replays[0].toPath());
        });
    }

    @Test
    void anotherBuildIsRefusedUntilTheWholeClusterIsUpgraded() {
        nodes.start(nodes.bank(0));
        nodes.start(nodes.bank(1));
        nodes.start(nodes.options(2)
                .world(
                        "bank",
                        () -> Bank.server(nodes.places.gamePort(2, 0), Bank.HEALTHY)
                                .addSystems(Schedules.FIXED_LAST, BankSystems.audit())));
        assertThat(nodes.awaitEnd(2)).hasMessageContainingAll("the schedules", "Bank.audit");
        nodes.start(nodes.bank(2).secret(Secret.random().reveal()));
        assertThat(nodes.awaitEnd(2)).hasMessageContaining("refuse this node's secret");
        nodes.start(nodes.bank(2));
        try (Customer customer = nodes.customer(0)) {
            customer.deposit(3);
            int id = customer.plugin().id().orElseThrow();
            nodes.awaitHealthy();
            nodes.stop(2); // It misses the last snapshot.
            customer.deposit(1);
            nodes.node(0).stopCluster();
            assertThat(nodes.awaitEnd(0)).isNull();
            assertThat(nodes.awaitEnd(1)).isNull();

            nodes.start(inCents(0));
            nodes.start(inCents(1));
            customer.deposit(1);
            customer.awaitCoins(401);
            assertThat(customer.plugin().id()).hasValue(id);
        }
        nodes.start(inCents(2));
        nodes.awaitAgreement(2);
    }

    private NodeOptions oftenSnapshotting(int member) {
        return nodes.bank(member).snapshotInterval(Duration.ofMillis(700));
    }

    private NodeOptions inCents(int member) {
        return nodes.options(member)
                .build("2")
                .world(
                        "bank",
                        () -> Bank.server(nodes.places.gamePort(member, 0), Bank.HEALTHY)
                                .addPlugins(Bank.TO_CENTS));
    }

    private List<String> recordings(int member) {
        return List.of(
                nodes.places.folder(member).resolve("archive").toFile().list((folder, name) -> name.endsWith(".rec")));
    }

    private static void assertRepeatsTheRobbery(Path file) {
        try (App viewer = Bank.game(Bank.HEALTHY);
                Playback playback = Replay.read(file).play(viewer)) {
            assertThatThrownBy(playback::verify).hasMessageContaining("The bank was robbed.");
        }
    }
}
