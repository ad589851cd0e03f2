package dev.covey.cluster.internal.service;

import dev.covey.cluster.internal.archive.AeronWatch;
import dev.covey.cluster.internal.archive.LocalArchive;
import dev.covey.cluster.internal.archive.SecretAuthenticator;
import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.NodeSettings;
import io.aeron.CommonContext;
import io.aeron.cluster.ConsensusModule;
import io.aeron.cluster.service.ClusterTerminationException;
import io.aeron.cluster.service.ClusteredServiceContainer;
import io.aeron.security.AuthorisationService;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.agrona.CloseHelper;
import org.agrona.concurrent.AgentTerminationException;
import org.jspecify.annotations.Nullable;

/** Aeron's consensus module and the container of the service, each on one thread. */
public final class Consensus implements AutoCloseable {
    private static final int HEARTBEATS_PER_TIMEOUT = 10;
    // A lost leader's session lasts until it times out, so several elections in a row need several.
    private static final int MAX_SESSIONS = 64;
    // The media driver tells of a log's end in its heartbeats, which are 100 ms apart, so it has to outlive the module.
    private static final Duration FAREWELL = Duration.ofMillis(300);
    private static final String SNAPSHOT_CHANNEL = CommonContext.IPC_CHANNEL + "?alias=snapshot";

    private final AeronWatch watch;
    private final WorldService service;
    private final boolean hasFollowers;
    private final ConsensusModule module;
    private final ClusteredServiceContainer container;
    private final CountDownLatch moduleEnded = new CountDownLatch(1);
    private @Nullable Thread moduleThread;
    private volatile boolean endedAsAsked;

    public Consensus(
            NodeSettings settings, NodeFolder folder, LocalArchive archive, AeronWatch watch, WorldService service) {
        this.watch = watch;
        this.service = service;
        hasFollowers = !settings.members().isAlone();
        module = ConsensusModule.launch(moduleContext(settings, folder, archive));
        try {
            container = ClusteredServiceContainer.launch(new ClusteredServiceContainer.Context()
                    // A client with a thread of its own would deadlock with the container for 15 s when it fails.
                    .aeron(archive.connect())
                    .ownsAeronClient(true)
                    .clusterDir(folder.consensus().toFile())
                    .markFileDir(folder.marks().toFile())
                    .archiveContext(archive.clientContext())
                    .snapshotChannel(SNAPSHOT_CHANNEL)
                    .clusteredService(service)
                    .isRespondingService(false)
                    .threadFactory(watch)
                    .idleStrategySupplier(AeronWatch::idler)
                    .errorHandler(watch));
        } catch (RuntimeException e) {
            CloseHelper.quietClose(module);
            throw e;
        }
    }

    /** After one of Aeron's threads has ended, waits to learn whether that was the whole cluster stopping as it was asked to. */
    public boolean endedAsAsked() throws InterruptedException {
        return moduleEnded.await(2 * module.context().terminationTimeoutNs(), TimeUnit.NANOSECONDS) && endedAsAsked;
    }

    /** A leader's module ends its log first, so the others elect the next without waiting for the time-out. */
    @Override
    public void close() {
        watch.expectClose();
        boolean handsOver = hasFollowers && service.status().role() == Role.LEADER;
        if (moduleThread != null
                && service.fault().isPresent()
                && service.status().position() == 0) {
            moduleThread.interrupt(); // It may be waiting for a service that could not load its snapshot.
        }
        CloseHelper.closeAll(watch, module, container);
        if (handsOver) {
            LockSupport.parkNanos(FAREWELL.toNanos());
        }
    }

    private ConsensusModule.Context moduleContext(NodeSettings settings, NodeFolder folder, LocalArchive archive) {
        long timeout = settings.leaderTimeout().toNanos();
        return new ConsensusModule.Context()
                .aeronDirectoryName(folder.driver().toString())
                .clusterDir(folder.consensus().toFile())
                .markFileDir(folder.marks().toFile())
                .clusterMemberId(settings.members().self().id())
                .clusterMembers(
                        settings.members().all().stream().map(Member::endpoints).collect(Collectors.joining("|")))
                .archiveContext(archive.clientContext())
                .replicationChannel(archive.replicationChannel())
                .logChannel(CommonContext.UDP_CHANNEL + "?term-length=" + LocalArchive.SEGMENT_BYTES)
                .snapshotChannel(SNAPSHOT_CHANNEL)
                .ingressChannel(CommonContext.UDP_CHANNEL)
                .isIpcIngressAllowed(true)
                .maxConcurrentSessions(MAX_SESSIONS)
                .authenticatorSupplier(() -> new SecretAuthenticator(settings.secret()))
                // Snapshots and stops come only from the leader's own service, which knows when they are safe.
                .authorisationServiceSupplier(() -> AuthorisationService.DENY_ALL)
                .fileSyncLevel(archive.syncLevel())
                .leaderHeartbeatTimeoutNs(timeout)
                .leaderHeartbeatIntervalNs(timeout / HEARTBEATS_PER_TIMEOUT)
                // With a member missing, a nomination takes up to half of this, and the ballot all of it.
                .electionTimeoutNs(timeout / 3)
                .electionStatusIntervalNs(timeout / HEARTBEATS_PER_TIMEOUT / 2)
                .startupCanvassTimeoutNs(2 * timeout)
                .terminationTimeoutNs(2 * timeout)
                // The hook runs for every ending. Only an unexpected one then reaches the error handler too.
                .terminationHook(() -> endedAsAsked = true)
                .threadFactory(this::newModuleThread)
                .idleStrategySupplier(AeronWatch::idler)
                .errorHandler(this::onModuleError);
    }

    private Thread newModuleThread(Runnable agent) {
        Thread thread = watch.newThread(() -> {
            try {
                agent.run();
            } finally {
                moduleEnded.countDown();
            }
        });
        moduleThread = thread;
        return thread;
    }

    private void onModuleError(Throwable error) {
        watch.onError(error);
        boolean isExpected = error instanceof ClusterTerminationException end && end.isExpected();
        if (error instanceof AgentTerminationException && !isExpected) {
            endedAsAsked = false;
        }
    }
}
