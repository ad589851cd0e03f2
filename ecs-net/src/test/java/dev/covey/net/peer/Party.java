package dev.covey.net.peer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.TickInput;
import dev.covey.net.LinkQuality;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.peer.PeerPlugin.Status;
import dev.covey.net.transport.ClientTransport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Peers of one {@link Race} on a simulated network. */
final class Party implements AutoCloseable {
    static final long SEED = 5;

    final SimulatedNetwork network;
    final List<Peer> peers = new ArrayList<>();

    private final List<Route> routes = new ArrayList<>();

    Party(long seed, LinkQuality quality) {
        network = new SimulatedNetwork(seed).quality(quality);
    }

    /** Returns options under which a run is repeatable: patches are made on the spot. */
    static PeerOptions options(int players) {
        return PeerOptions.of(players, Race.Pad.class, Race.Chat.class)
                .timeout(Duration.ofSeconds(2))
                .executor(Runnable::run);
    }

    Party found(PeerOptions options) {
        IntStream.range(0, options.settings().founders()).forEach(player -> found(options, player, Race.create(SEED)));
        return this;
    }

    Peer found(PeerOptions options, int player, App app) {
        return add(player, app, PeerPlugin.founder(options, player, network.listen("peer" + player), dialer(player)));
    }

    Peer join(PeerOptions options, int player, App app) {
        return add(player, app, PeerPlugin.joiner(options, player, network.listen("peer" + player), dialer(player)));
    }

    Peer watch(PeerOptions options, App app) {
        return add(-1, app, PeerPlugin.spectator(options, dialer(-1)));
    }

    Peer add(int player, App app, PeerPlugin plugin) {
        Peer peer = new Peer(player, app.addPlugins(plugin), plugin);
        peers.add(peer);
        return peer;
    }

    Peer peer(int player) {
        return peers.stream().filter(peer -> peer.player == player).findFirst().orElseThrow();
    }

    /** Stops a peer without a word to the others. */
    void crash(Peer peer) {
        sever(route -> route.touches(peer.player));
        quit(peer);
        routes.removeIf(route -> route.from == peer.player);
    }

    void quit(Peer peer) {
        peers.remove(peer);
        peer.app.close();
    }

    void sever(Predicate<Route> which) {
        routes.stream()
                .filter(which)
                .forEach(route ->
                        network.quality(route.transport, LinkQuality.perfect().partitioned(true)));
    }

    void heal() {
        routes.forEach(route -> network.resetQuality(route.transport));
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            peers.forEach(Peer::tick);
            network.tick();
        }
    }

    void runUntil(BooleanSupplier done) {
        for (int i = 0; i < 5000 && !done.getAsBoolean(); i++) {
            run(1);
        }
        assertThat(done.getAsBoolean()).as("reached, with %s", peers).isTrue();
    }

    /** Runs until all have confirmed this many more ticks, and checks that they agree on every tick that they share. */
    void runInAgreement(int ticks) {
        long goal = peers.stream().mapToLong(peer -> peer.app.tickCount()).max().orElseThrow() + ticks;
        runUntil(() -> peers.stream().allMatch(peer -> peer.digests.containsKey(goal)));
        for (Peer peer : peers) {
            assertThat(peer.plugin.failure()).isEmpty();
            peer.digests.forEach((tick, digest) -> {
                if (peers.get(0).digests.containsKey(tick) && tick > goal - ticks) {
                    assertThat(digest)
                            .as("tick %d of %s", tick, peers)
                            .isEqualTo(peers.get(0).digests.get(tick));
                }
            });
        }
    }

    @Override
    public void close() {
        peers.forEach(peer -> peer.app.close());
    }

    private IntFunction<ClientTransport> dialer(int from) {
        return to -> {
            routes.add(new Route(from, to, network.connect("peer" + to)));
            return routes.get(routes.size() - 1).transport;
        };
    }

    record Route(int from, int to, ClientTransport transport) {
        boolean touches(int player) {
            return from == player || to == player;
        }
    }

    static final class Peer {
        final int player;
        final App app;
        final PeerPlugin plugin;
        final Map<Long, Long> digests = new TreeMap<>();
        final List<TickInput> inputs = new ArrayList<>();
        private long lastGiven = -1;

        Peer(int player, App app, PeerPlugin plugin) {
            this.player = player;
            this.app = app;
            this.plugin = plugin.onConfirmed((tick, input, digest) -> {
                digests.put(tick, digest);
                inputs.add(input);
            });
        }

        void tick() {
            if (player >= 0 && app.tickCount() != lastGiven) {
                lastGiven = app.tickCount();
                app.input(Race.pad(player, lastGiven));
            }
            app.tick();
        }

        boolean is(Status status) {
            return plugin.status() == status;
        }

        /** Returns who came and went, without the ticks. */
        List<String> comings() {
            return log().stream().map(entry -> entry.substring(0, 2)).toList();
        }

        List<String> log() {
            return app.world().resource(Race.Log.class).entries();
        }

        @Override
        public String toString() {
            return player + ": " + plugin.status() + " at " + app.tickCount() + " " + log() + " " + plugin.failure()
                    + IntStream.range(0, PeerOptions.MAX_PLAYERS)
                            .mapToObj(plugin::departureReason)
                            .flatMap(Optional::stream)
                            .toList();
        }
    }
}
