package dev.covey.bench.arena;

import dev.covey.ecs.App;
import dev.covey.ecs.error.CoveyException;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Metronome;
import dev.covey.examples.arena.online.Pass;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerCertificate;
import dev.covey.netty.ServerOptions;
import dev.covey.netty.SocketServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** An arena server in this process, whose bots run in another, so that time and memory here are the server's alone. */
final class LoadedServer implements AutoCloseable {
    private static final int MAX_GATHERING_TICKS = 120 * Arena.TICK_RATE;

    final Host host;
    private final Metronome clock = new Metronome();
    private final Process bots;
    private final int count;
    private long departures;

    LoadedServer(Protocol protocol, int count, int leaversPerMinute) throws IOException {
        this.count = count;
        SocketServer socket = protocol.listen(0, new ServerOptions().certificate(ServerCertificate.selfSigned()));
        int awaited = leaversPerMinute == 0 ? count : 0;
        App arena = Arena.create(
                1, count, new Settings(awaited, Settings.CASUAL.roundSeconds(), Settings.CASUAL.matchSeconds(), true));
        arena.threads(Math.max(1, Runtime.getRuntime().availableProcessors() / 2)); // The bots need the others.
        host = new Host(arena, socket, Pass.OPEN, line -> departures += line.startsWith("left") ? 1 : 0);
        bots = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Drones.class.getName(),
                        protocol.name(),
                        Integer.toString(socket.port()),
                        socket.fingerprint().orElseThrow(),
                        Integer.toString(count),
                        Integer.toString(leaversPerMinute))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** Runs a tick when it is due, and returns how long it took. */
    long tick() {
        if (!clock.await() || !bots.isAlive()) {
            throw new CoveyException("The run was stopped.");
        }
        long start = System.nanoTime();
        host.tick();
        long nanos = System.nanoTime() - start;
        if (phase() == Scoreboard.Phase.WAITING && clock.beats() > MAX_GATHERING_TICKS) {
            throw new CoveyException("Only " + host.players() + " of " + count + " bots have come.");
        }
        return nanos;
    }

    Scoreboard.Phase phase() {
        return host.board().phase(host.app().tickCount());
    }

    long departures() {
        return departures;
    }

    Duration botsCpu() {
        return bots.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public void close() {
        try (clock;
                host) {
            bots.destroyForcibly().onExit().join();
        }
    }
}
