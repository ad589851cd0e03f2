package dev.covey.net.failover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Inputs;
import dev.covey.ecs.World;
import dev.covey.net.ClientAway;
import dev.covey.net.ClientPlugin;
import dev.covey.net.ClientReturned;
import dev.covey.net.Interpolation;
import dev.covey.net.LinkQuality;
import dev.covey.net.Owner;
import dev.covey.net.Presence;
import dev.covey.net.ServerPlugin;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.failover.Tavern.Notice;
import dev.covey.net.failover.Tavern.Order;
import dev.covey.net.failover.Tavern.Stool;
import dev.covey.net.failover.Tavern.Stride;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What players go through when the leader changes. */
class FailoverTest {
    private final SimulatedCluster cluster = new SimulatedCluster();

    @AfterEach
    void close() {
        cluster.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void playResumesWithinHalfASecondOfTheElection(boolean linksBreak) {
        cluster.network.quality(LinkQuality.perfect().latencyTicks(2));
        cluster.commitTicks = 1;
        Guest guest = cluster.join("");
        int id = guest.id();
        if (linksBreak) {
            cluster.leader.transport.close();
        }
        cluster.leader.isFrozen = true;
        cluster.depose();
        cluster.run(SimulatedCluster.ELECTION_TICKS);
        cluster.elect(cluster.nodes.get(2));

        assertThat(cluster.until(guest::isPlaying)).isLessThan(30);
        assertThat(guest.id()).isEqualTo(id);
    }

    @Test
    void aMessageOnItsWayOutlastsAnOutageThatIsLongerThanTheGracePeriod() {
        Guest guest = cluster.join("");
        cluster.leader.isFrozen = true;
        cluster.depose();
        guest.order("ale");
        cluster.run(180 * 60);
        cluster.elect(cluster.nodes.get(2));
        cluster.run(200);

        assertThat(guest.lost).isEmpty();
        assertThat(guest.receiptNumbers()).containsExactly(0);
    }

    @Test
    void predictionAndInterpolationCarryOn() {
        cluster.network.quality(LinkQuality.perfect().latencyTicks(2));
        cluster.commitTicks = 3;
        Guest walker = cluster.join("walker");
        Guest watcher = cluster.join("watcher");
        Entity stool = stoolOf(walker);
        walker.app.input(new Stride(1, 0, false));
        cluster.run(60);
        cluster.failOver();
        cluster.run(120);
        long corrections = walker.plugin.stats().corrections();
        for (int tick = 0; tick < 120; tick++) {
            walker.app.input(new Stride(1 + tick % 2, 0, false));
            cluster.tick();
        }

        assertThat(walker.plugin.stats().corrections()).isEqualTo(corrections);
        Stool newest = watcher.app.world().get(stool, Stool.class);
        assertThat(walker.app.world().get(stool, Stool.class).x()).isGreaterThan(newest.x());
        assertThat(watcher.app
                        .world()
                        .resource(Interpolation.class)
                        .of(stool, newest)
                        .x())
                .isBetween(newest.x() - 10, newest.x() - 0.1f);
        assertThat(walker.removedStools + watcher.removedStools).isZero();
    }

    @Test
    void aLogThatCommitsWithinATickAddsAtMostThatTick() {
        SimulatedNetwork network = new SimulatedNetwork(1);
        int plain;
        try (App server = Tavern.server(new ServerPlugin(network.listen()));
                App client = Tavern.client(new ClientPlugin(network.connect()))) {
            plain = ticksUntilAPressIsSeen(client, () -> {
                server.tick();
                network.tick();
                client.tick();
            });
        }
        Guest guest = cluster.join("");
        assertThat(ticksUntilAPressIsSeen(guest.app, cluster::tick)).isEqualTo(plain);
        cluster.commitTicks = 1;
        assertThat(ticksUntilAPressIsSeen(guest.app, cluster::tick)).isEqualTo(plain + 1);
    }

    @Test
    void aSlowLogDoesNotSlowTheGame() {
        cluster.commitTicks = 12;
        cluster.join("");
        long before = cluster.leader.app.tickCount();
        cluster.run(100);

        assertThat(cluster.leader.app.tickCount()).isEqualTo(before + 100);
        assertThat(cluster.leader.server.inFlight()).isEqualTo(12);
    }

    @Test
    void aLeaderThatIsCutOffShowsAndAcknowledgesNothingAndThenServesNobody() {
        Guest guest = cluster.join("");
        SimulatedCluster.Node cutOff = cluster.leader;
        cutOff.isCutOff = true;
        cluster.depose();
        guest.order("in vain");
        cluster.run(70);
        assertThat(cutOff.server.isServing()).isFalse();
        Guest newcomer = cluster.add(plugin -> {});
        cluster.run(600);

        assertThat(cutOff.plugin.clients()).isEmpty();
        assertThat(newcomer.ids).isEmpty();
        assertThat(newcomer.plugin.closeReason().orElseThrow()).startsWith("No server is serving. node0: no answer.");
        guest.plugin.disconnect();
        assertThat(guest.lost).containsExactly(new Order(-1, 0, "in vain"));
    }

    @Test
    void theGameSeesAPlayerGoAwayAndReturnWithTheirInputAtRestMeanwhile() {
        List<ClientAway> away = cluster.committed(ClientAway.class);
        List<ClientReturned> returned = cluster.committed(ClientReturned.class);
        Guest guest = cluster.join("");
        guest.app.input(new Stride(1, 0, false));
        cluster.run(30);
        guest.quality(LinkQuality.perfect().partitioned(true));
        cluster.elect(cluster.nodes.get(1));
        cluster.run(5);
        Inputs<Stride> strides = cluster.witness.app.pluginAccess().inputs(Stride.class);
        assertThat(strides.of(0).direction()).isZero();
        assertThat(cluster.leader.plugin.presence(0)).isEqualTo(Presence.AWAY);

        guest.quality(LinkQuality.perfect());
        cluster.until(() -> strides.of(0).direction() == 1);
        assertThat(away).containsExactly(new ClientAway(0, "Another server has taken over."));
        assertThat(returned).containsExactly(new ClientReturned(0));
    }

    @Test
    void aGuestWhoRestartsIsTheSamePlayerAndGetsWhatWasNeverSent() {
        Guest first = cluster.join("");
        String secret = first.plugin.secret().orElseThrow();
        cluster.run(10);
        cluster.guests.remove(first);
        cluster.leader.app.send(new Notice(1));
        cluster.run(5);
        cluster.failOver();
        cluster.leader.app.send(new Notice(2));
        cluster.run(5);
        cluster.failOver();
        Guest second = cluster.add(plugin -> plugin.secret(secret));
        cluster.until(() -> !second.notices.isEmpty());

        assertThat(second.id()).isZero();
        assertThat(second.notices).containsExactly(new Notice(2));
        assertThat(cluster.lost).contains(new Notice(1)).doesNotContain(new Notice(2));
        first.app.close();
    }

    @Test
    void aStepThatIsLargerThanAnEntrySurvivesASnapshotInItsMiddle() {
        List<Order> orders = cluster.committed(Order.class);
        cluster.until(cluster.leader.server::isServing);
        cluster.commitTicks = 5;
        Order large = new Order(9, 0, "x".repeat(3 * LoggedServer.MAX_ENTRY_BYTES));
        assertThat(cluster.leader.server.submit(large)).isTrue();
        cluster.tick();
        cluster.commitEarly(2);
        cluster.tick();
        assertThat(orders).isEmpty();
        cluster.nodes.get(1).takeSnapshot();
        cluster.nodes.get(1).restart();
        cluster.run(10);

        assertThat(orders).containsExactly(large);
    }

    private Entity stoolOf(Guest guest) {
        World world = cluster.witness.app.world();
        return world.entities().stream()
                .filter(entity -> world.find(entity, Owner.class).equals(Optional.of(new Owner(guest.id()))))
                .findFirst()
                .orElseThrow();
    }

    // A client runs ahead by the whole way of its input there and of the state back.
    private static int ticksUntilAPressIsSeen(App client, Runnable tick) {
        client.input(new Stride(1, 0, false));
        for (int i = 0; i < 400; i++) {
            tick.run();
        }
        return (int)
                (client.tickCount() - client.world().resource(Tavern.Tab.class).tick());
    }
}
