package dev.covey.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.net.ClientConnected;
import dev.covey.net.LinkQuality;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.peer.PeerOptions;
import dev.covey.net.peer.PeerPlugin;
import dev.covey.net.peer.PeerPlugin.Status;
import dev.covey.net.transport.ClientTransport;
import dev.covey.netty.Protocol;
import dev.covey.netty.SocketServer;
import dev.covey.rng.WyRand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArenaPeersTest {
    private static final int PLAYERS = 4;
    private static final int TICKS = 600;
    private static final int DELAY = 2;

    /** Run with -Darena.seeds=N for more. */
    @ParameterizedTest
    @MethodSource("seeds")
    void fourPeersOnABadLinkEndOnTheDigestOfAnOfflineRun(long seed) {
        LinkQuality bad =
                LinkQuality.perfect().loss(0.2).duplicates(0.05).latencyTicks(3).jitterTicks(2);
        SimulatedNetwork network = new SimulatedNetwork(seed).quality(bad);
        List<Peer> peers = IntStream.range(0, PLAYERS)
                .mapToObj(player -> new Peer(seed, player, founder(player, network)))
                .toList();
        try {
            for (int i = 0; i < 4 * TICKS && peers.stream().anyMatch(peer -> peer.digests.size() < TICKS); i++) {
                peers.forEach(Peer::tick);
                network.tick();
            }

            long expected = offline(seed);
            for (Peer peer : peers) {
                assertThat(peer.plugin.failure()).isEmpty();
                assertThat(peer.digests.get(TICKS - 1)).as("seed %d", seed).isEqualTo(expected);
                assertThat(peer.plugin.stats().rollbacks()).isPositive();
            }
        } finally {
            peers.forEach(peer -> peer.app.close());
        }
    }

    @Test
    @Timeout(60)
    void twoPeersPlayOverQuic() {
        List<SocketServer> ports = List.of(Protocol.QUIC.listen(0), Protocol.QUIC.listen(0));
        IntFunction<ClientTransport> dialer = other -> Protocol.QUIC.connect(
                "localhost", ports.get(other).port(), ports.get(other).clientOptions());
        PeerOptions options = PeerOptions.of(2, Controls.class).timeout(Duration.ofSeconds(30));
        List<Peer> peers = IntStream.range(0, 2)
                .mapToObj(me -> new Peer(1, me, PeerPlugin.founder(options, me, ports.get(me), dialer)))
                .toList();
        try {
            while (peers.stream().anyMatch(peer -> peer.digests.size() < 200)) {
                peers.forEach(Peer::tick);
                LockSupport.parkNanos(1_000_000);
            }

            assertThat(peers.get(0).digests.subList(0, 200))
                    .isEqualTo(peers.get(1).digests.subList(0, 200));
            assertThat(peers.get(0).app.world().query(Seating.Held.class).count())
                    .isEqualTo(2);
        } finally {
            peers.forEach(peer -> peer.app.close());
        }
    }

    private static PeerPlugin founder(int me, SimulatedNetwork network) {
        // snippet: founder
        PeerOptions options = PeerOptions.of(PLAYERS, Controls.class).inputDelay(DELAY);
        return PeerPlugin.founder(options, me, network.listen("peer" + me), other -> network.connect("peer" + other));
        // snippet: end
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("arena.seeds", 5));
    }

    private static long offline(long seed) {
        try (App app = arena(seed)) {
            IntStream.range(0, PLAYERS).forEach(player -> app.send(new ClientConnected(player)));
            for (long tick = 0; tick < TICKS; tick++) {
                for (int player = 0; player < PLAYERS && tick >= DELAY; player++) {
                    app.input(player, controls(seed, player, tick - DELAY));
                }
                app.tick();
            }
            assertThat(app.world().query(Seating.Held.class).count()).isEqualTo(PLAYERS);
            return app.digest();
        }
    }

    private static App arena(long seed) {
        return Arena.create(seed, 6, new Settings(0, 4, 180, true)).threads(1);
    }

    /** Returns what a player does after a tick. It changes every few ticks. */
    private static Controls controls(long seed, int player, long tick) {
        WyRand script = new WyRand((seed * TICKS + tick / (5 + player)) * PLAYERS + player);
        return Controls.of(
                script.intBetween(-1, 1),
                script.intBetween(-1, 1),
                script.nextSignedFloat(),
                script.nextSignedFloat(),
                script.chance(0.7),
                script.chance(0.1));
    }

    private static final class Peer {
        final App app;
        final PeerPlugin plugin;
        final List<Long> digests = new ArrayList<>();
        private final long seed;
        private final int me;
        private long lastGiven = -1;

        Peer(long seed, int me, PeerPlugin plugin) {
            this.seed = seed;
            this.me = me;
            this.plugin = plugin;
            app = arena(seed).addPlugins(plugin);
            plugin.onConfirmed((tick, input, digest) -> digests.add(digest));
        }

        void tick() {
            if (plugin.status() == Status.PLAYING && app.tickCount() != lastGiven) {
                lastGiven = app.tickCount();
                app.input(controls(seed, me, lastGiven));
            }
            app.tick();
        }
    }
}
