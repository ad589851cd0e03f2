package dev.covey.examples;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.replay.Recorder;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Scoreboard;
import dev.covey.examples.arena.online.Audit;
import dev.covey.examples.arena.online.Crowd;
import dev.covey.examples.arena.online.Demo;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Metronome;
import dev.covey.examples.arena.online.Pass;
import dev.covey.net.RemoteClient;
import dev.covey.netty.ClientOptions;
import dev.covey.netty.NetworkThreads;
import dev.covey.netty.SocketServer;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description = "Runs a match of bot clients over loopback sockets. Exits with 0 only if every mirror is exact.",
        sortOptions = false)
final class ArenaDemoCommand implements Callable<Integer> {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int MAX_GATHERING_SECONDS = 120;
    private static final int MISMATCHES_SHOWN = 10;

    @Spec
    CommandSpec spec;

    @Mixin
    TransportOption transport;

    @Option(names = "--bots", paramLabel = "N", description = "How many play. Default: ${DEFAULT-VALUE}.")
    int bots = 8;

    @Option(names = "--seconds", paramLabel = "T", description = "The match's length. Default: ${DEFAULT-VALUE}.")
    int seconds = 10;

    @Option(names = "--seed", paramLabel = "S", description = "The seed. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(
            names = "--leavers",
            paramLabel = "N",
            description = "How many leave early, while as many others queue. Default: none.")
    int leavers;

    @Option(names = "--record", paramLabel = "F", description = "Record the server's replay here.")
    @Nullable
    Path record;

    @Mixin
    InspectOption inspect;

    @Override
    public Integer call() {
        Flags.requireRange(spec, "--bots", bots, 1, Pitch.MAX_SLOTS);
        Flags.requireRange(spec, "--seconds", seconds, 1, ArenaCommand.MAX_SECONDS);
        Flags.requireRange(spec, "--leavers", leavers, 0, bots);
        try (Metronome clock = new Metronome();
                NetworkThreads threads = new NetworkThreads(1);
                SocketServer socket = transport.listen(LOOPBACK, 0, null);
                Host host = new Host(Demo.arena(seed, bots, seconds), socket, Pass.OPEN, line -> {});
                Crowd crowd = crowd(socket.port(), socket.clientOptions().threads(threads))) {
            inspect.applyTo(host.app());
            Demo demo = new Demo(host, crowd, leavers);
            Recorder recorder = ArenaCommand.record(host, record);
            try (recorder) {
                while (clock.await() && demo.tick()) {
                    requireProgress(host, crowd);
                }
            }
            Audit audit = demo.audit().orElseThrow(() -> new CoveyException("The match was stopped before its end."));
            report(host, crowd.totals(), demo.left(), audit);
            return audit.mismatches().isEmpty() ? 0 : 1;
        }
    }

    private Crowd crowd(int port, ClientOptions options) {
        return new Crowd(() -> new Guest(transport.protocol.connect(LOOPBACK, port, options), Pass.OPEN), seed);
    }

    private void requireProgress(Host host, Crowd crowd) {
        long tick = host.app().tickCount();
        if (tick > MAX_GATHERING_SECONDS * Arena.TICK_RATE && host.board().phase(tick) == Scoreboard.Phase.WAITING) {
            throw new CoveyException("Only " + crowd.connected() + " of " + bots + " bots have connected. "
                    + crowd.guests().stream()
                            .flatMap(guest -> guest.client().closeReason().stream())
                            .findFirst()
                            .orElse(""));
        }
    }

    private void report(Host host, Crowd.Totals totals, int left, Audit audit) {
        PrintWriter out = spec.commandLine().getOut();
        long ticks = host.app().tickCount();
        List<RemoteClient> clients = host.server().clients();
        audit.mismatches().stream()
                .limit(MISMATCHES_SHOWN)
                .forEach(spec.commandLine().getErr()::println);
        out.println("transport=" + transport.name());
        out.println("bots=" + bots);
        out.println("ticks=" + ticks);
        out.println("score=" + host.board().red() + ":" + host.board().blue());
        out.println("left=" + left);
        out.println("backfilled=" + host.backfilled());
        out.println("compared=" + audit.compared());
        out.println("mismatches=" + audit.mismatches().size());
        out.println("corrections=" + totals.corrections());
        out.println("missed_inputs="
                + clients.stream().mapToLong(RemoteClient::missedInputs).sum());
        out.println("bytes_per_second_to_client=" + totals.bytesReceived() * Arena.TICK_RATE / ticks / bots);
        out.println("bytes_per_second_from_client=" + totals.bytesSent() * Arena.TICK_RATE / ticks / bots);
        out.println(Report.digest(host.app().digest()));
    }
}
