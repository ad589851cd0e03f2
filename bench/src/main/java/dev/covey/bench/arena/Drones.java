package dev.covey.bench.arena;

import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.online.Metronome;
import dev.covey.netty.ClientOptions;
import dev.covey.netty.NetworkThreads;
import dev.covey.netty.Protocol;
import dev.covey.netty.Trust;
import dev.covey.rng.Rng;
import dev.covey.rng.WyRand;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The process that {@link LoadedServer} starts. It keeps up a number of drones for as long as its parent lives. */
final class Drones {
    private static final int TICKS_PER_MINUTE = 60 * Arena.TICK_RATE;

    private static final int MAX_HANDSHAKES = 8;

    private Drones() {}

    /** Takes the protocol, port, fingerprint, count, and how many to replace in a minute. */
    public static void main(String[] args) {
        Protocol protocol = Protocol.valueOf(args[0]);
        int port = Integer.parseInt(args[1]);
        int count = Integer.parseInt(args[3]);
        int churn = Integer.parseInt(args[4]);
        ProcessHandle parent = ProcessHandle.current().parent().orElseThrow();
        Rng dice = new WyRand(1);
        ExecutorService closer = Executors.newCachedThreadPool();
        try (Metronome clock = new Metronome();
                NetworkThreads threads = new NetworkThreads(1)) {
            ClientOptions options =
                    new ClientOptions().trust(Trust.fingerprint(args[2])).threads(threads);
            List<Drone> drones = new ArrayList<>();
            while (clock.await() && parent.isAlive()) {
                // A few handshakes at a time, so that on a busy machine they do not all time out together.
                if (drones.size() < count
                        && drones.stream().filter(drone -> !drone.isAdmitted()).count() < MAX_HANDSHAKES) {
                    drones.add(new Drone(protocol.connect("127.0.0.1", port, options), dice.nextLong()));
                }
                drones.forEach(Drone::tick);
                boolean oneLeaves = clock.beats() * churn % TICKS_PER_MINUTE < churn && drones.size() == count;
                List<Drone> gone = oneLeaves
                        ? dice.sample(drones.stream().filter(Drone::isAdmitted).toList()).stream()
                                .toList()
                        : drones.stream().filter(Drone::hasEnded).toList();
                // Closing waits for the server's answer, and the others must play on.
                gone.forEach(drone -> closer.execute(drone::close));
                drones.removeAll(gone);
            }
        } finally {
            closer.shutdown();
        }
    }
}
