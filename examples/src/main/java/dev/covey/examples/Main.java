package dev.covey.examples;

import dev.covey.ecs.App;
import dev.covey.ecs.error.CoveyException;
import dev.covey.examples.swarm.Swarm;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The launcher. It exits with 0 on success, 1 on a mismatch or a bad file, and 2 on a bad flag. */
@Command(
        name = "covey",
        description =
                "Runs Covey's examples. With no command, runs the swarm on all cores and on one, and compares them.",
        subcommands = {
            BoidsCommand.class,
            ArenaCommand.class,
            ClusterCommand.class,
            DungeonCommand.class,
            ColonyCommand.class,
            SwarmCommand.class,
            NetsimCommand.class,
            ReplayCommand.class,
            ShowCommand.class,
            CompareCommand.class,
            DiffCommand.class,
            PatchCommand.class,
            TourCommand.class
        })
public final class Main implements Callable<Integer> {
    private static final long SEED = 42;
    private static final int CREATURES = 100_000;
    private static final int TICKS = 300;

    @Spec
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        int code = commandLine().execute(args);
        if (code != 0) {
            System.exit(code); // Not for 0, which would end Maven too under exec:java.
        }
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, args) -> {
                    PrintWriter err = fault.getCommandLine().getErr();
                    err.println(fault.getMessage());
                    CommandLine.UnmatchedArgumentException.printSuggestions(fault, err);
                    fault.getCommandLine().usage(err);
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (!(fault instanceof CoveyException)) {
                        throw fault;
                    }
                    command.getErr().println(fault.getMessage());
                    return CommandLine.ExitCode.SOFTWARE;
                });
    }

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        int cores = Runtime.getRuntime().availableProcessors();
        out.printf(Locale.ROOT, "A swarm of %,d creatures lives for %d ticks, twice.%n", CREATURES, TICKS);
        warmUp();
        long parallel = run(Math.max(2, cores), out);
        long sequential = run(1, out);
        out.println(parallel == sequential ? "Both runs end in the same world, bit for bit." : "THE RUNS DIFFER.");
        out.println(Report.digest(sequential));
        return parallel == sequential ? 0 : 1;
    }

    // Otherwise the first run would pay for the JIT, and its speed would say nothing about threads.
    private static void warmUp() {
        try (App app = Swarm.create(SEED, CREATURES / 10).threads(1)) {
            Report.runTicks(app, 4L * TICKS);
        }
    }

    private static long run(int threads, PrintWriter out) {
        try (App app = Swarm.create(SEED, CREATURES).threads(threads)) {
            double rate = Report.runTicks(app, TICKS);
            long digest = app.digest();
            out.printf(
                    Locale.ROOT,
                    "  %2d %-7s %,8.0f ticks per second, %,d alive, world %016x%n",
                    threads,
                    threads == 1 ? "thread" : "threads",
                    rate,
                    app.world().entityCount(),
                    digest);
            return digest;
        }
    }
}
