package dev.covey.net.failover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.net.ClientConnected;
import dev.covey.net.ClientDisconnected;
import dev.covey.net.LinkQuality;
import dev.covey.net.failover.Tavern.Knocked;
import dev.covey.net.failover.Tavern.Notice;
import dev.covey.net.failover.Tavern.Order;
import dev.covey.net.failover.Tavern.Stride;
import dev.covey.net.failover.Tavern.Wave;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays through random deaths, freezes, partitions, snapshots and faults of the log. The long mode is {@code -Dfailover.seeds=500}. */
class FailoverSimulationTest {
    private static final List<LinkQuality> QUALITIES = List.of(
            LinkQuality.perfect(),
            LinkQuality.perfect()
                    .latencyTicks(3)
                    .jitterTicks(2)
                    .loss(0.1)
                    .duplicates(0.05)
                    .reordering(0.05),
            LinkQuality.perfect().latencyTicks(1).bursts(0.02, 8));

    private SimulatedCluster cluster;
    private Random random;
    private int notices;

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("failover.seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingIsLostDoubledOrTakenBack(int seed) {
        random = new Random(seed);
        try (SimulatedCluster started = new SimulatedCluster(seed, plugin -> {}, app -> {})) {
            cluster = started;
            List<Order> orders = cluster.committed(Order.class);
            List<Knocked> knocks = cluster.committed(Knocked.class);
            List<ClientConnected> joins = cluster.committed(ClientConnected.class);
            List<ClientDisconnected> departures = cluster.committed(ClientDisconnected.class);
            List.of("", "ann", "bob").forEach(cluster::join);
            cluster.network.quality(QUALITIES.get(seed % QUALITIES.size()));
            for (int round = 0; round < 14; round++) {
                cluster.commitTicks = random.nextInt(3) * random.nextInt(5);
                play(20 + random.nextInt(120));
                disturb();
            }
            cluster.network.quality(LinkQuality.perfect());
            cluster.until(() -> cluster.guests.stream()
                    .allMatch(guest -> guest.isPlaying() && guest.receipts.size() >= guest.ordered));
            cluster.run(60);

            cluster.guests.forEach(guest -> check(guest, orders));
            assertThat(knocks).isNotEmpty().doesNotHaveDuplicates();
            assertThat(joins).hasSize(3);
            assertThat(departures).isEmpty();
            assertThat(cluster.lost).isEmpty();
            for (SimulatedCluster.Node node : cluster.nodes) {
                assertThat(node.server.snapshot()).isEqualTo(cluster.witness.server.snapshot());
            }
        }
    }

    private void check(Guest guest, List<Order> orders) {
        List<Integer> sent = IntStream.range(0, guest.ordered).boxed().toList();
        assertThat(guest.ids).hasSize(1);
        assertThat(orders.stream().filter(order -> order.from() == guest.id()).map(Order::number))
                .isEqualTo(sent);
        assertThat(guest.receiptNumbers()).isEqualTo(sent);
        for (int i = 1; i < guest.toasts.size(); i++) {
            assertThat(guest.toasts.get(i).tick())
                    .isEqualTo(guest.toasts.get(i - 1).tick() + 10);
        }
        assertThat(guest.notices.stream().map(Notice::number).toList())
                .isNotEmpty()
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(guest.lost).isEmpty();
        assertThat(guest.removedStools).as("entities that left and came back").isZero();
        assertThat(guest.app.world().entities())
                .containsExactlyInAnyOrderElementsOf(cluster.witness.app.world().entities());
    }

    private void disturb() {
        SimulatedCluster.Node leader = cluster.leader;
        SimulatedCluster.Node any = cluster.nodes.get(random.nextInt(3));
        switch (random.nextInt(8)) {
            case 0 -> replace(leader::restart, () -> {});
            case 1 -> replace(() -> leader.isFrozen = true, leader::restart);
            case 2 -> replace(() -> leader.isFrozen = true, () -> leader.isFrozen = false);
            case 3 -> replace(() -> leader.isCutOff = true, () -> leader.isCutOff = false);
            case 4 -> replace(() -> cluster.nodes.forEach(SimulatedCluster.Node::restart), () -> {});
            case 5 -> cluster.loseOneEntry();
            case 6 -> {
                int from = random.nextInt(cluster.log.size());
                List.copyOf(cluster.log.subList(from, Math.min(cluster.log.size(), from + 50)))
                        .forEach(cluster::commit);
            }
            default -> {
                if (any != leader) {
                    any.restart();
                }
            }
        }
    }

    private void replace(Runnable fault, Runnable repair) {
        SimulatedCluster.Node old = cluster.leader;
        cluster.commitEarly(random.nextInt(4));
        fault.run();
        cluster.depose();
        play(random.nextInt(2 * SimulatedCluster.ELECTION_TICKS));
        cluster.elect(cluster.nodes.get((cluster.nodes.indexOf(old) + 1 + random.nextInt(2)) % 3));
        play(random.nextInt(200));
        if (old.isCutOff && random.nextBoolean()) {
            play(61);
            assertThat(old.plugin.clients()).isEmpty();
        }
        repair.run();
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            long now = cluster.network.ticks();
            for (Guest guest : cluster.guests) {
                if (random.nextInt(4) == 0) {
                    guest.order("x".repeat(random.nextInt(150) == 0 ? 40_000 : random.nextInt(12) == 0 ? 2000 : 3));
                }
                guest.app.send(new Wave(-1));
                guest.app.input(new Stride((int) (now / 20 % 3) - 1, (int) (now / 50), now % 50 == 0));
            }
            if (now % 30 == 0) {
                Notice notice = new Notice(notices++);
                cluster.nodes.stream().filter(node -> !node.isFrozen).forEach(node -> node.app.send(notice));
            }
            if (random.nextInt(60) == 0) {
                cluster.nodes.get(random.nextInt(3)).takeSnapshot();
            }
            cluster.tick();
        }
    }
}
