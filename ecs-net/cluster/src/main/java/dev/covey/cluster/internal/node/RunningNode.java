package dev.covey.cluster.internal.node;

import dev.covey.cluster.internal.archive.LogIndex;
import dev.covey.cluster.internal.http.HttpPort;
import dev.covey.cluster.internal.member.MemberAnswers;
import dev.covey.cluster.internal.member.MemberPort;
import dev.covey.cluster.internal.member.MemberReport;
import dev.covey.cluster.internal.member.OtherMembers;
import dev.covey.cluster.internal.monitor.MonitorPort;
import dev.covey.cluster.internal.monitor.NodeHealth;
import dev.covey.cluster.internal.service.Role;
import dev.covey.cluster.internal.setup.JvmFlag;
import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.cluster.internal.world.Build;
import dev.covey.cluster.internal.world.Check;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.CoveyException;
import io.aeron.exceptions.AeronException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.agrona.CloseHelper;

/** A node's folder and ports, and the thread that supervises one engine after another until the node stops. */
public final class RunningNode {
    private static final long ROUND_MILLIS = 200;
    private static final int MAX_FAILED_STARTS = 10;
    private static final long LAST_SNAPSHOT_NANOS = Duration.ofSeconds(25).toNanos();

    private final NodeSettings settings;
    private final NodeFolder folder;
    private final OtherMembers others;
    private final DigestVote vote;
    private final InetSocketAddress monitorAddress;
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final CountDownLatch stopRequest = new CountDownLatch(1);
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile Supervisor supervisor;
    private int failedStarts;

    private RunningNode(NodeSettings settings) {
        this.settings = settings;
        others = new OtherMembers(settings);
        vote = new DigestVote(settings);
        folder = NodeFolder.open(settings.folder(), settings.members());
        parts.push(folder);
        try {
            HttpPort monitor = listen(settings.monitor());
            monitorAddress = monitor.address();
            Optional<HttpPort> member = settings.members().isAlone()
                    ? Optional.empty()
                    : Optional.of(listen(settings.members().self().socketAddress()));
            supervisor = new Supervisor(settings, folder, others, vote);
            member.ifPresent(port -> MemberPort.serve(port, new Answers()));
            MonitorPort.serve(monitor, settings.worlds().keySet(), this::health, this::stopCluster);
        } catch (RuntimeException | Error e) {
            CloseHelper.closeAll(e::addSuppressed, parts);
            throw e;
        }
    }

    public static RunningNode start(NodeSettings settings) {
        JvmFlag.require();
        RunningNode node;
        try {
            node = new RunningNode(settings);
        } catch (AeronException e) {
            throw new CoveyException(
                    "Aeron cannot start as " + settings.members().self() + ": " + e.getMessage(), e);
        }
        settings.log("build=" + node.health().build() + " monitor=" + node.monitorAddress.getHostString() + ":"
                + node.monitorAddress.getPort());
        new Thread(node::live, "covey-node").start();
        return node;
    }

    public NodeHealth health() {
        return supervisor.health();
    }

    public InetSocketAddress monitorAddress() {
        return monitorAddress;
    }

    /** Completes when all is closed, with the error if there was one. */
    public CompletableFuture<Void> ended() {
        return ended;
    }

    public void stop() {
        stopRequest.countDown();
    }

    public void stopCluster() {
        others.stopCluster();
        supervisor.engine.orders.stopCluster();
    }

    private HttpPort listen(InetSocketAddress address) {
        HttpPort port = new HttpPort(address, settings.secret());
        parts.push(port);
        return port;
    }

    private void live() {
        try {
            try {
                while (!superviseEngine()) {
                    supervisor = new Supervisor(settings, folder, others, vote);
                }
            } finally {
                CloseHelper.closeAll(parts);
            }
            settings.log("The node has stopped.");
            ended.complete(null);
        } catch (InterruptedException | RuntimeException | Error e) {
            Throwable fault = e instanceof CoveyException ? e : new CoveyException("This node cannot go on: " + e, e);
            try {
                settings.log("The node has failed. " + fault.getMessage());
            } finally {
                ended.completeExceptionally(fault);
            }
        }
    }

    /** Returns whether the node is done. If not, it needs a new engine. */
    private boolean superviseEngine() throws InterruptedException {
        Engine engine = supervisor.engine;
        try (engine) {
            while (supervisor.round(this::isStopping)) {
                if (health().isHealthy()) {
                    failedStarts = 0;
                }
                if (stopRequest.await(ROUND_MILLIS, TimeUnit.MILLISECONDS)) {
                    snapshotIfAlone();
                    break;
                }
            }
            return true;
        } catch (AeronException e) {
            if (engine.watch().diskIsFull()) {
                throw folder.diskFull();
            }
            if (++failedStarts > MAX_FAILED_STARTS) {
                throw new CoveyException("Aeron has failed " + failedStarts + " times in a row: " + e.getMessage(), e);
            }
            settings.log("Starting Aeron again: " + e.getMessage());
            return stopRequest.await(ROUND_MILLIS * failedStarts, TimeUnit.MILLISECONDS);
        }
    }

    // A node that is alone is the whole cluster, and its next start may be of another build.
    private void snapshotIfAlone() throws InterruptedException {
        if (settings.members().isAlone() && health().service().role() == Role.LEADER) {
            stopCluster();
            long start = System.nanoTime();
            while (supervisor.round(this::isStopping) && System.nanoTime() - start < LAST_SNAPSHOT_NANOS) {
                TimeUnit.MILLISECONDS.sleep(ROUND_MILLIS / 10);
            }
        }
    }

    private boolean isStopping() {
        return stopRequest.getCount() == 0;
    }

    private final class Answers implements MemberAnswers {
        @Override
        public MemberReport report() {
            Engine engine = supervisor.engine;
            return new MemberReport(
                    engine.worlds.build().id(),
                    engine.service.status().role() == Role.LEADER,
                    engine.worlds.checks().stream().collect(Collectors.toMap(Check::position, Check::digests)));
        }

        @Override
        public Build build() {
            return supervisor.engine.worlds.build();
        }

        @Override
        public Optional<LogIndex> log() {
            return folder.isDistrusted() ? Optional.empty() : supervisor.engine.log();
        }

        @Override
        public Optional<Snapshot> state(long check, String world) {
            return supervisor.engine.worlds.checks().stream()
                    .filter(each -> each.position() == check)
                    .findAny()
                    .map(found -> found.states().get(world));
        }

        @Override
        public void stopCluster() {
            supervisor.engine.orders.stopCluster();
        }
    }
}
