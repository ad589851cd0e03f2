package dev.covey.net.failover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.FixedTime;
import dev.covey.ecs.GameSystem;
import dev.covey.ecs.MessageReader;
import dev.covey.ecs.Schedules;
import dev.covey.ecs.Systems;
import dev.covey.ecs.replay.Playback;
import dev.covey.ecs.replay.Replay;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A system that throws stops its world alike on every node. */
class StoppedWorldTest {
    private boolean isMended;

    @GameSystem
    void choke(MessageReader<Tavern.Order> orders) {
        if (!isMended && !orders.isEmpty()) {
            throw new IllegalStateException("A bug.");
        }
    }

    @Test
    void everyNodeStopsBeforeTheStepAndLeavesAReplayAndClientsAreTold(@TempDir Path folder) throws IOException {
        try (SimulatedCluster cluster = new SimulatedCluster()) {
            cluster.commitTicks = 3;
            Guest guest = cluster.join("ann");
            cluster.run(700);
            cluster.nodes.get(1).takeSnapshot();
            cluster.nodes.get(1).restart();
            guest.order(Tavern.POISON);
            cluster.run(30);
            cluster.nodes.get(2).takeSnapshot();
            cluster.nodes.get(2).restart();
            Guest latecomer = cluster.add(plugin -> {});
            cluster.run(30);

            WorldFailure failure = cluster.witness.server.failure().orElseThrow();
            assertThat(failure.reason()).contains("serve", "Order 0 is poisoned.");
            for (Guest each : List.of(guest, latecomer)) {
                assertThat(each.plugin.status()).isEqualTo(ClientPlugin.Status.DISCONNECTED);
                assertThat(each.plugin.closeReason().orElseThrow())
                        .startsWith("The world has stopped after tick " + failure.tick());
            }
            for (SimulatedCluster.Node node : cluster.nodes) {
                assertThat(node.server.failure()).contains(failure);
                assertThat(node.server.isServing()).isFalse();
                assertThat(node.server.snapshot()).isEqualTo(cluster.witness.server.snapshot());
                Replay replay = Replay.read(Files.write(
                        folder.resolve(node.name), node.server.replay().orElseThrow()));
                assertThat(replay.firstTick()).isGreaterThanOrEqualTo(failure.tick() - 600);
                try (App app = Tavern.server(plain -> {});
                        Playback playback = replay.play(app)) {
                    assertThatThrownBy(playback::verify).hasMessage(failure.reason());
                    assertThat(playback.isInSync()).isTrue();
                }
            }
        }
    }

    @Test
    void aMendedBuildGoesOnWithTheStepThatThrew() {
        boolean[] mended = {false};
        Consumer<App> failsAtTick50 = app -> app.addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("bug", world -> {
            if (!mended[0] && world.resource(FixedTime.class).tick() == 50) {
                throw new IllegalStateException("A bug.");
            }
        }));
        try (SimulatedCluster cluster = new SimulatedCluster(1, plugin -> {}, failsAtTick50)) {
            Guest guest = cluster.join("ann");
            cluster.until(() -> cluster.leader.server.failure().isPresent());
            cluster.run(5);
            mended[0] = true;
            cluster.witness.server.load(cluster.witness.server.snapshot());
            cluster.nodes.forEach(SimulatedCluster.Node::takeSnapshot);
            cluster.nodes.forEach(SimulatedCluster.Node::restart);
            cluster.elect(cluster.nodes.get(1));
            guest.plugin.connect();
            cluster.until(guest::isPlaying);

            assertThat(guest.id()).isZero();
            assertThat(cluster.leader.server.failure()).isEmpty();
            assertThat(cluster.leader.app.tickCount()).isGreaterThan(50);
        }
    }

    @Test
    void theMessageOfTheStepThatThrewIsAnsweredOnceByAMendedBuildAndIsNotLost() {
        Consumer<App> failsAtAnOrder = app -> app.addSystems(Schedules.FIXED_LAST, StoppedWorldTestSystems.choke(this));
        try (SimulatedCluster cluster =
                new SimulatedCluster(1, plugin -> plugin.gracePeriod(Duration.ofSeconds(2)), failsAtAnOrder)) {
            Guest guest = cluster.join("ann");
            guest.order("ale");
            cluster.until(() -> cluster.leader.server.failure().isPresent());
            cluster.run(200);
            assertThat(guest.plugin.status()).isEqualTo(ClientPlugin.Status.DISCONNECTED);
            isMended = true;
            cluster.witness.server.load(cluster.witness.server.snapshot());
            cluster.nodes.forEach(SimulatedCluster.Node::takeSnapshot);
            cluster.nodes.forEach(SimulatedCluster.Node::restart);
            cluster.elect(cluster.nodes.get(1));
            guest.plugin.connect();
            cluster.until(guest::isPlaying);
            guest.order("bread");
            cluster.run(30);

            assertThat(guest.receiptNumbers()).containsExactly(0, 1);
            assertThat(guest.lost).isEmpty();
        }
    }

    @Test
    void aFailureThatDoesNotRepeatEndsTheNodeAndNotTheWorld() {
        int[] runs = {0};
        try (App app = Tavern.server(new ServerPlugin(new SimulatedNetwork(1).listen()))) {
            app.addSystems(Schedules.FIXED_UPDATE, Systems.exclusive("flaky", world -> {
                if (++runs[0] == 1) {
                    throw new IllegalStateException("Only here.");
                }
            }));
            LoggedServer node = LoggedServer.of(app);
            node.lead(node::apply);

            assertThatThrownBy(app::tick)
                    .hasMessageContaining("not when it was run again")
                    .hasMessageContaining("Only here.");
            assertThat(node.failure()).isEmpty();
        }
    }
}
