package dev.covey.examples.arena.trial;

import dev.covey.cluster.ClusterNode;
import dev.covey.cluster.NodeOptions;
import dev.covey.ecs.App;
import dev.covey.ecs.Schedules;
import dev.covey.examples.arena.Arena;
import dev.covey.examples.arena.Pitch;
import dev.covey.examples.arena.Settings;
import dev.covey.examples.arena.online.Host;
import dev.covey.examples.arena.online.Pass;
import dev.covey.netty.Protocol;
import dev.covey.netty.ServerOptions;
import java.io.File;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.agrona.IoUtil;

/** A process that {@link Trial} starts: the arena with a {@link Ledger}. It is given a port, the number of bots, and the trial's folder and process id. */
final class TrialNode {
    static final String LOOPBACK = "127.0.0.1";
    static final String WORLD = "arena";

    private static final long SEED = 42;
    private static final Duration SNAPSHOT_INTERVAL = Duration.ofSeconds(3);

    private TrialNode() {}

    public static void main(String[] args) {
        run(args, System.out::println);
    }

    static void run(String[] args, Consumer<String> events) {
        endWithTrial(args);
        ClusterNode.run(NodeOptions.fromEnvironment()
                .snapshotInterval(SNAPSHOT_INTERVAL)
                .onEvent(events)
                .world(WORLD, () -> host(args).app()));
    }

    static Host host(String[] args) {
        int bots = Integer.parseInt(args[1]);
        App arena = Arena.create(SEED, Math.max(Pitch.MIN_SLOTS, bots), Settings.byInvitation(bots))
                .threads(1)
                .insertResource(Ledger.EMPTY)
                .addSystems(Schedules.FIXED_UPDATE, LedgerSystems.book());
        ServerOptions options = new ServerOptions().host(LOOPBACK);
        return new Host(
                arena, Protocol.PLAIN_WEBSOCKET.listen(Integer.parseInt(args[0]), options), Pass.OPEN, line -> {});
    }

    /** A trial that is killed outright runs no hook of its own, so its nodes clear up. */
    @SuppressWarnings("FutureReturnValueIgnored") // It ends the process.
    static void endWithTrial(String[] args) {
        ProcessHandle.of(Long.parseLong(args[3]))
                .map(ProcessHandle::onExit)
                .orElse(CompletableFuture.completedFuture(null))
                .thenRun(() -> {
                    IoUtil.delete(new File(args[2]), true);
                    Runtime.getRuntime().halt(1);
                });
    }
}
