package dev.covey.examples;

import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.trial.Trial;
import dev.covey.examples.arena.trial.Verdict;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description = {
            "Runs the arena on three node processes, kills the leader and restarts it, and checks what the bots sent and saw.",
            "Exits with 0 only if nothing was lost, doubled or different."
        },
        sortOptions = false)
final class ClusterDemoCommand implements Callable<Integer> {
    // Every receipt is kept until the end.
    private static final int MAX_SECONDS = 3600;
    private static final int MAX_KILLS = 1000;
    // Each bot would log each lost connection.
    private static final Logger CLIENTS_LOG = Logger.getLogger("dev.covey.net");

    @Spec
    CommandSpec spec;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long to play, or longer if the kills need it. Default: ${DEFAULT-VALUE}.")
    int seconds = 30;

    @Option(names = "--bots", paramLabel = "N", description = "How many bots play. Default: ${DEFAULT-VALUE}.")
    int bots = 8;

    @Option(
            names = "--kills",
            paramLabel = "K",
            description = "How often to kill the leader. Default: ${DEFAULT-VALUE}.")
    int kills = 3;

    @Override
    public Integer call() {
        Flags.requireRange(spec, "--seconds", seconds, 1, MAX_SECONDS);
        Flags.requireRange(spec, "--bots", bots, 1, Pitch.MAX_SLOTS);
        Flags.requireRange(spec, "--kills", kills, 0, MAX_KILLS);
        PrintWriter out = spec.commandLine().getOut();
        out.println("Starting " + Trial.MEMBERS + " nodes and " + bots + " bots.");
        CLIENTS_LOG.setLevel(Level.SEVERE);
        try (Trial trial = Trial.start(bots)) {
            return run(trial, out) ? 0 : 1;
        } finally {
            CLIENTS_LOG.setLevel(null);
        }
    }

    private boolean run(Trial trial, PrintWriter out) {
        long start = System.nanoTime();
        Duration stretch = Duration.ofSeconds(seconds).dividedBy(kills + 1L);
        long longestGap = 0;
        for (int kill = 1; kill <= kills; kill++) {
            trial.play(stretch.multipliedBy(kill).minusNanos(System.nanoTime() - start));
            int member = trial.killLeader();
            long gap = trial.takeLongestGapMillis();
            longestGap = Math.max(longestGap, gap);
            out.println("Killed the leader, member " + member + ". The bots were without state for " + gap + " ms.");
        }
        trial.play(Duration.ofSeconds(seconds).minusNanos(System.nanoTime() - start));
        Verdict verdict = trial.finish();
        out.println("sent=" + verdict.sent());
        out.println("kills=" + kills);
        out.println("failover_ms=" + Math.max(longestGap, trial.takeLongestGapMillis()));
        out.println("lost=" + verdict.lost());
        out.println("duplicated=" + verdict.duplicated());
        out.println("compared=" + verdict.compared());
        out.println("mismatches=" + verdict.mismatches());
        return verdict.isClean();
    }
}
