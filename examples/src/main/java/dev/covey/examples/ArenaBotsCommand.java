package dev.covey.examples;

import dev.covey.ecs.error.CoveyException;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.online.Crowd;
import dev.covey.examples.arena.online.Guest;
import dev.covey.examples.arena.online.Metronome;
import dev.covey.net.ClientPlugin;
import dev.covey.net.transport.ClientTransport;
import dev.covey.netty.ClientOptions;
import dev.covey.netty.NetworkThreads;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "bots",
        description = "Plays on a server with headless clients, which reconnect if they lose it.",
        sortOptions = false)
final class ArenaBotsCommand implements Runnable {
    private static final int MAX_BOTS = 1024;
    private static final int REPORT_TICKS = Arena.TICK_RATE / 4;
    // Each client would log the same trouble, which is printed here once.
    private static final Logger CLIENTS_LOG = Logger.getLogger("dev.covey.net");

    @Spec
    CommandSpec spec;

    @Mixin
    ConnectOptions connect;

    @Option(names = "--bots", paramLabel = "N", description = "How many. Default: ${DEFAULT-VALUE}.")
    int bots = 4;

    @Option(
            names = "--churn",
            paramLabel = "N",
            description = "Replace this many bots a minute by new ones. Default: none.")
    int churn;

    @Option(names = "--seed", paramLabel = "S", description = "The seed of their whims. Default: ${DEFAULT-VALUE}.")
    long seed = 42;

    @Option(names = "--seconds", paramLabel = "T", description = "Stop after this long. Default: at Ctrl-C.")
    int seconds = ArenaCommand.MAX_SECONDS;

    @Mixin
    InspectOption inspect;

    private boolean reached;
    private String lastNews = "";

    @Override
    public void run() {
        Flags.requireRange(spec, "--bots", bots, 1, MAX_BOTS);
        Flags.requireRange(spec, "--churn", churn, 0, 60L * Arena.TICK_RATE);
        Flags.requireRange(spec, "--seconds", seconds, 1, ArenaCommand.MAX_SECONDS);
        long ticks = (long) seconds * Arena.TICK_RATE;
        PrintWriter out = spec.commandLine().getOut();
        CLIENTS_LOG.setLevel(Level.SEVERE);
        try (Metronome clock = new Metronome();
                NetworkThreads threads = new NetworkThreads(1);
                Crowd crowd = crowd(threads)) {
            crowd.add(bots);
            inspect.applyTo(crowd.guests().get(0).app());
            while (clock.beats() < ticks && clock.await()) {
                crowd.tick();
                if (clock.beats() * churn % (60 * Arena.TICK_RATE) < churn && crowd.dropPlayer()) {
                    crowd.add(1);
                }
                if (clock.beats() % REPORT_TICKS == 0) {
                    report(crowd, out);
                }
            }
            if (!reached) {
                throw new CoveyException("No bot reached the server at " + connect.address + " in this time.");
            }
            out.println("corrections=" + crowd.totals().corrections());
            out.println("bytes_received=" + crowd.totals().bytesReceived());
        } finally {
            CLIENTS_LOG.setLevel(null);
        }
    }

    private Crowd crowd(NetworkThreads threads) {
        Supplier<List<ClientTransport>> dialer = connect.dialer(new ClientOptions().threads(threads));
        return new Crowd(() -> new Guest(dialer.get(), connect.pass.pass(), ""), seed);
    }

    /** Prints what has changed, and gives up after a refusal or if the first attempts have all failed. */
    private void report(Crowd crowd, PrintWriter out) {
        List<ClientPlugin> clients = crowd.guests().stream().map(Guest::client).toList();
        List<String> reasons = clients.stream()
                .flatMap(client -> client.closeReason().stream())
                .toList();
        reached |= crowd.connected() > 0;
        // A cluster may be in an election, so a first attempt that fails says little.
        if ((reached || connect.isCluster())
                ? clients.stream().allMatch(client -> client.status() == ClientPlugin.Status.DISCONNECTED)
                : reasons.size() == bots) {
            throw new CoveyException(reasons.get(0));
        }
        String news = "connected=" + crowd.connected() + " playing=" + crowd.playing()
                + (reasons.isEmpty() ? "" : " reason=" + reasons.get(0));
        if (!news.equals(lastNews)) {
            out.println(news);
        }
        lastNews = news;
    }
}
