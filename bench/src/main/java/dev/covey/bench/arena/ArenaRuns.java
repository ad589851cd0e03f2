package dev.covey.bench.arena;

import dev.covey.ecs.error.CoveyException;
import dev.covey.netty.Protocol;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command line of these runs. Each prints a table. */
@Command(name = "arena")
public final class ArenaRuns {
    private static final String TRANSPORT = "quic|websocket";

    private ArenaRuns() {}

    /** Runs one, and returns the exit code. */
    public static int run(String... args) {
        return new CommandLine(new ArenaRuns())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (!(fault instanceof CoveyException)) {
                        throw fault;
                    }
                    command.getErr().println(fault.getMessage());
                    return 1;
                })
                .execute(args);
    }

    @Command(description = "Times a server's ticks under bots in another process.")
    void load(
            @Parameters(paramLabel = TRANSPORT) Protocol protocol,
            @Parameters(paramLabel = "BOTS") int bots,
            @Parameters(paramLabel = "SECONDS", defaultValue = "160") int seconds)
            throws IOException {
        Load.print(protocol, bots, seconds, System.out);
    }

    @Command(description = "Shows a server's memory while four bots a second leave, and others join.")
    void churn(
            @Parameters(paramLabel = TRANSPORT) Protocol protocol,
            @Parameters(paramLabel = "BOTS") int bots,
            @Parameters(paramLabel = "MINUTES", defaultValue = "10") int minutes)
            throws IOException {
        Load.printMemory(protocol, bots, minutes, System.out);
    }

    @Command(description = "Shows memory and threads through many ticks of faults, with a server or among peers.")
    int soak(
            @Parameters(paramLabel = "server|peers") Model model,
            @Parameters(paramLabel = "TICKS", defaultValue = "1000000") long ticks)
            throws InterruptedException {
        return Soak.run(model == Model.SERVER ? ServerSoak::new : PeerSoak::new, ticks, System.out) ? 0 : 1;
    }

    enum Model {
        SERVER,
        PEERS
    }
}
