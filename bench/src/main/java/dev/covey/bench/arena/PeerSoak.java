package dev.covey.bench.arena;

import dev.covey.ecs.App;
import dev.covey.ecs.error.CoveyException;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Controls;
import dev.covey.examples.arena.Settings;
import dev.covey.net.SimulatedNetwork;
import dev.covey.net.peer.PeerOptions;
import dev.covey.net.peer.PeerPlugin;
import dev.covey.net.peer.PeerPlugin.Status;
import dev.covey.net.transport.ClientTransport;
import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Peers who roll back all the time, and who take turns to quit and to join again as a new app. */
final class PeerSoak implements Soak {
    private static final int PLAYERS = 3;
    private static final int REJOIN_PERIOD = 5000;
    private static final PeerOptions OPTIONS =
            PeerOptions.of(PLAYERS, Controls.class).setupTimeout(Duration.ofHours(1));

    private final SimulatedNetwork network = new SimulatedNetwork(1).quality(BAD);
    private final Rng whims = new WyRand(1);
    private final List<Peer> peers = new ArrayList<>();
    private int rejoins;
    private long formerRollbacks;

    PeerSoak() {
        for (int me = 0; me < PLAYERS; me++) {
            peers.add(new Peer(PeerPlugin.founder(OPTIONS, me, network.listen("peer" + me), this::dial)));
        }
    }

    @Override
    public void tick(long tick) {
        if (tick % REJOIN_PERIOD == 0 && peers.stream().allMatch(peer -> peer.plugin.status() == Status.PLAYING)) {
            int me = rejoins++ % PLAYERS;
            formerRollbacks += peers.get(me).plugin.stats().rollbacks();
            peers.get(me).app.close();
            peers.set(me, new Peer(PeerPlugin.joiner(OPTIONS, me, network.listen("peer" + me), this::dial)));
        }
        for (Peer peer : peers) {
            if (whims.chance(0.1)) {
                peer.app.input(Controls.of(
                        whims.intBetween(-1, 1),
                        whims.intBetween(-1, 1),
                        whims.nextSignedFloat(),
                        whims.nextSignedFloat(),
                        true,
                        false));
            }
            peer.app.tick();
            peer.plugin.failure().ifPresent(failure -> {
                throw new CoveyException(failure);
            });
        }
        network.tick();
    }

    @Override
    public String tally() {
        long rollbacks = formerRollbacks
                + peers.stream()
                        .mapToLong(peer -> peer.plugin.stats().rollbacks())
                        .sum();
        long confirmed = peers.stream()
                .mapToLong(peer -> peer.plugin.stats().confirmedTick())
                .max()
                .orElseThrow();
        return confirmed + " confirmed, " + rollbacks + " rollbacks, " + rejoins + " rejoins";
    }

    @Override
    public void close() {
        peers.forEach(peer -> peer.app.close());
    }

    private ClientTransport dial(int player) {
        return network.connect("peer" + player);
    }

    private record Peer(PeerPlugin plugin, App app) {
        Peer(PeerPlugin plugin) {
            this(
                    plugin,
                    Arena.create(1, PLAYERS + 1, Settings.CASUAL).threads(1).addPlugins(plugin));
        }
    }
}
