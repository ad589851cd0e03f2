package dev.covey.bench.arena;

import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.net.RemoteClient;
import dev.covey.netty.Protocol;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** Times a server's ticks while all its bots move and shoot. */
final class Load {
    private static final int ROW_SECONDS = 20;
    private static final int LEAVERS_PER_MINUTE = 240;

    private Load() {}

    /** Prints a row for each 20 seconds. The first few show the JIT of both processes at work. */
    static void print(Protocol protocol, int bots, int seconds, PrintStream out) throws IOException {
        out.println(
                "| Second | Players | Left | Ticks/s | Median, ms | 99th, ms | Server, cores | Bots, cores | kB/s to each | Inputs missed |");
        out.println("|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
        try (LoadedServer server = new LoadedServer(protocol, bots, 0)) {
            while (server.phase() == Scoreboard.Phase.WAITING) {
                server.tick();
            }
            for (int second = ROW_SECONDS; second < seconds + ROW_SECONDS; second += ROW_SECONDS) {
                out.println("| " + second + " | " + measure(server, bots));
            }
        }
    }

    private static String measure(LoadedServer server, int bots) {
        int ticks = ROW_SECONDS * Arena.TICK_RATE;
        Counters before = Counters.of(server);
        LongStream.Builder inPlay = LongStream.builder();
        for (int tick = 0; tick < ticks; tick++) {
            long nanos = server.tick();
            if (server.phase() == Scoreboard.Phase.PLAY) {
                inPlay.add(nanos);
            }
        }
        Counters after = Counters.of(server);
        long[] sorted = inPlay.build().sorted().toArray();
        double elapsed = (after.nanos - before.nanos) / 1e9;
        return String.format(
                Locale.ROOT,
                "%d | %d | %.1f | %.2f | %.2f | %.2f | %.2f | %.1f | %.1f%% |",
                server.host.players(),
                server.departures(),
                ticks / elapsed,
                sorted[sorted.length / 2] / 1e6,
                sorted[sorted.length * 99 / 100] / 1e6,
                after.cpu.minus(before.cpu).toMillis() / 1e3 / elapsed,
                after.botsCpu.minus(before.botsCpu).toMillis() / 1e3 / elapsed,
                (after.bytes - before.bytes) / 1e3 / elapsed / bots,
                100.0 * (after.missed - before.missed) / ticks / bots);
    }

    /** Prints the server's memory each minute while bots leave and others take their slots. */
    static void printMemory(Protocol protocol, int bots, int minutes, PrintStream out) throws IOException {
        out.println("| Minute | Connected | Left so far | " + Memory.COLUMNS);
        out.println("|--:|--:|--:|" + Memory.RULES);
        try (LoadedServer server = new LoadedServer(protocol, bots, LEAVERS_PER_MINUTE)) {
            for (int minute = 1; minute <= minutes; minute++) {
                for (int tick = 0; tick < 60 * Arena.TICK_RATE; tick++) {
                    server.tick();
                }
                out.println(
                        "| " + minute + " | " + server.host.server().clients().size() + " | " + server.departures()
                                + " | " + Memory.measure().cells());
            }
        }
    }

    private record Counters(long nanos, Duration cpu, Duration botsCpu, long bytes, long missed) {
        static Counters of(LoadedServer server) {
            List<RemoteClient> clients = server.host.server().clients();
            return new Counters(
                    System.nanoTime(),
                    ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO),
                    server.botsCpu(),
                    clients.stream().mapToLong(RemoteClient::bytesSent).sum(),
                    clients.stream().mapToLong(RemoteClient::missedInputs).sum());
        }
    }
}
