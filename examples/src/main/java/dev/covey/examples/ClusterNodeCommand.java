package dev.covey.examples;

import dev.covey.cluster.ClusterNode;
import dev.covey.cluster.NodeOptions;
import dev.covey.ecs.App;
import dev.covey.examples.arena.online.Host;
import dev.covey.netty.SocketServer;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "node",
        description = {
            "Serves the arena, alone or as a member of a cluster, until SIGTERM or Ctrl-C.",
            "Members share a secret, in the variable COVEY_SECRET, and need a private network.",
            "Give each the same --certificate."
        },
        sortOptions = false)
final class ClusterNodeCommand implements Runnable {
    private static final int MIN_TIMEOUT_MILLIS = 200;
    private static final int MAX_TIMEOUT_MILLIS = 60_000;
    private static final int MAX_SNAPSHOT_SECONDS = 86_400;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "Where the log and the snapshots are kept. Default: COVEY_FOLDER, or covey-node.")
    @Nullable
    Path folder;

    @ArgGroup(exclusive = false)
    @Nullable
    Members members;

    @Option(
            names = "--monitor-port",
            paramLabel = "PORT",
            description = "The port of /health and /metrics. Default: COVEY_MONITOR_PORT, or any free one.")
    @Nullable
    Integer monitorPort;

    @Option(
            names = "--monitor-host",
            paramLabel = "ADDRESS",
            description = "Where those are served. Default: COVEY_MONITOR_HOST, or 127.0.0.1.")
    @Nullable
    String monitorHost;

    @Option(
            names = "--leader-timeout",
            paramLabel = "MS",
            description = "The silence after which a leader is replaced. Default: ${DEFAULT-VALUE}.")
    int leaderTimeout = 1000;

    @Option(
            names = "--snapshot-seconds",
            paramLabel = "T",
            description = "The time between snapshots. Default: ${DEFAULT-VALUE}.")
    int snapshotSeconds = 300;

    @Mixin
    ListenOptions listen;

    @Mixin
    PassOptions pass;

    @Mixin
    MatchOptions match;

    @Mixin
    ThreadsOption threads;

    @Override
    public void run() {
        Flags.requireRange(spec, "--port", listen.port, 1, Flags.MAX_PORT);
        match.validate();
        Flags.requireRange(spec, "--leader-timeout", leaderTimeout, MIN_TIMEOUT_MILLIS, MAX_TIMEOUT_MILLIS);
        Flags.requireRange(spec, "--snapshot-seconds", snapshotSeconds, 1, MAX_SNAPSHOT_SECONDS);
        PrintWriter out = spec.commandLine().getOut();
        ClusterNode.run(options().onEvent(out::println).world(ArenaCommand.NAME, () -> arena(out)));
    }

    private NodeOptions options() {
        NodeOptions options = NodeOptions.fromEnvironment()
                .leaderTimeout(Duration.ofMillis(leaderTimeout))
                .snapshotInterval(Duration.ofSeconds(snapshotSeconds));
        if (folder != null) {
            options.folder(folder);
        }
        if (members != null) {
            Flags.requireRange(spec, "--member", members.self, 0, members.addresses.size() - 1);
            options.members(members.addresses, members.self);
        }
        if (monitorHost != null) {
            options.monitorHost(monitorHost);
        }
        if (monitorPort != null) {
            Flags.requireRange(spec, "--monitor-port", monitorPort, 0, Flags.MAX_PORT);
            options.monitorPort(monitorPort);
        }
        return options;
    }

    private App arena(PrintWriter out) {
        App arena = match.create().threads(threads.count());
        SocketServer socket = listen.open();
        socket.fingerprint().ifPresent(fingerprint -> out.println("fingerprint=" + fingerprint));
        return new Host(arena, socket, pass.pass(), out::println).app();
    }

    static final class Members {
        @Option(
                names = "--members",
                required = true,
                split = ",",
                paramLabel = "HOST:PORT",
                description = "All members, in the same order on each. Default: COVEY_MEMBERS, or this node alone.")
        List<String> addresses = new ArrayList<>();

        @Option(names = "--member", required = true, paramLabel = "N", description = "Which of them this is, from 0.")
        int self;
    }
}
