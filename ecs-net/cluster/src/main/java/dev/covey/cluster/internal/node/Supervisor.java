package dev.covey.cluster.internal.node;

import dev.covey.cluster.internal.archive.LogIndex;
import dev.covey.cluster.internal.member.MemberReport;
import dev.covey.cluster.internal.member.OtherMembers;
import dev.covey.cluster.internal.monitor.NodeHealth;
import dev.covey.cluster.internal.node.DigestVote.Defeat;
import dev.covey.cluster.internal.service.Role;
import dev.covey.cluster.internal.service.ServiceStatus;
import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.cluster.internal.world.Build;
import dev.covey.cluster.internal.world.Check;
import dev.covey.cluster.internal.world.OtherBuildException;
import dev.covey.ecs.error.ConfigurationException;
import dev.covey.ecs.error.CoveyException;
import io.aeron.exceptions.AeronException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Watches one {@link Engine}, in rounds. A round throws a {@link CoveyException} if the node has to stop, and an
 * {@link AeronException} if a new engine would do.
 */
final class Supervisor {
    // Checks come every second, so this many without one means that the node is out of step.
    private static final Duration SILENCE = Duration.ofSeconds(3);
    private static final int TIMEOUTS_UNTIL_STUCK = 10;

    final Engine engine;

    private final NodeSettings settings;
    private final NodeFolder folder;
    private final OtherMembers others;
    private final DigestVote vote;
    private volatile @Nullable Divergence divergence;
    private volatile long logStart;
    private Role role = Role.JOINING;
    private long position;
    private long movedAt = System.nanoTime();
    private long prunedAfter = -1;

    Supervisor(NodeSettings settings, NodeFolder folder, OtherMembers others, DigestVote vote) {
        this.settings = settings;
        this.folder = folder;
        this.others = others;
        this.vote = vote;
        engine = new Engine(settings, folder, others);
    }

    /** Any thread may call this. */
    NodeHealth health() {
        ServiceStatus service = engine.service.status();
        Optional<Check> check = engine.worlds.checks().stream().findFirst();
        long silence = SILENCE.plus(settings.leaderTimeout()).toNanos();
        boolean isHealthy = service.role() != Role.JOINING
                && divergence == null
                && !engine.watch().threadHasEnded()
                && check.filter(latest -> System.nanoTime() - latest.takenAt() < silence)
                        .isPresent();
        return new NodeHealth(
                settings.members().self().id(),
                engine.worlds.build().id(),
                isHealthy,
                service,
                check,
                vote.compared(),
                vote.disputed(),
                Math.max(0, service.position() - logStart),
                folder.freeBytes());
    }

    /** Returns false once the whole cluster has stopped as it was asked to. */
    boolean round(BooleanSupplier cancelled) throws InterruptedException {
        folder.requireSpace();
        if (engine.watch().diskIsFull()) {
            throw folder.diskFull();
        }
        if (engine.watch().threadHasEnded()) {
            requireAskedToEnd();
            settings.log("The cluster has stopped on a snapshot.");
            return false;
        }
        engine.keepAlive();
        Map<Member, MemberReport> reports = others.reports();
        if (wasLeftBehind(reports)) {
            settings.log("Most members have stopped, so this one does too, without their last snapshot.");
            return false;
        }
        compareSecrets();
        compareBuilds(reports);
        if (!engine.hasJoined()) {
            engine.tryToJoin(cancelled);
            movedAt = System.nanoTime();
            return true;
        }
        ServiceStatus status = engine.service.status();
        announce(status);
        compareDigests(reports, status);
        requireProgress(reports, status);
        if (status.snapshots() != prunedAfter && engine.prune()) {
            prunedAfter = status.snapshots();
            logStart = engine.log().map(LogIndex::start).orElse(0L);
        }
        return true;
    }

    private void requireAskedToEnd() throws InterruptedException {
        Throwable fault = engine.service.fault().orElse(null);
        if (fault instanceof OtherBuildException && missedAnUpgrade()) {
            folder.distrust();
            throw new AeronException("the others were upgraded without this node");
        }
        if (fault != null) {
            throw fault instanceof CoveyException known
                    ? known
                    : new CoveyException("This node cannot go on: " + fault, fault);
        }
        if (!engine.endedAsAsked()) {
            throw new AeronException(engine.watch().lastError());
        }
    }

    private boolean wasLeftBehind(Map<Member, MemberReport> reports) {
        return engine.orders.stopsCluster(System.nanoTime())
                && engine.service.status().role() == Role.JOINING
                && reports.size() + 1 < settings.members().majority();
    }

    // If so, another member of this build has a snapshot that spares this one the old build's ticks.
    private boolean missedAnUpgrade() {
        String own = engine.worlds.build().id();
        long ownSnapshot = engine.log().orElseThrow().latestSnapshot();
        return others.reports().entrySet().stream()
                .filter(report -> report.getValue().build().equals(own))
                .flatMap(report -> others.log(report.getKey()).stream())
                .anyMatch(log -> log.latestSnapshot() > ownSnapshot);
    }

    private void compareSecrets() {
        if (others.refusals() >= settings.members().majority()) {
            throw new ConfigurationException("The other members refuse this node's secret. Give all the same one.");
        }
    }

    private void compareBuilds(Map<Member, MemberReport> reports) {
        int majority = settings.members().majority();
        Build own = engine.worlds.build();
        Map<String, List<Member>> votes = reports.entrySet().stream()
                .collect(Collectors.groupingBy(
                        report -> report.getValue().build(),
                        Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        if (votes.getOrDefault(own.id(), List.of()).size() + 1 >= majority) {
            engine.orders.allowBuild();
            return;
        }
        votes.forEach((build, members) -> {
            if (members.size() >= majority) {
                throw new ConfigurationException("This node is build " + own.id() + ", and " + members + " are " + build
                        + ". "
                        + others.build(members.get(0)).map(own::differenceFrom).orElse("")
                        + " Run the same build with the same worlds on every member.");
            }
        });
    }

    private void compareDigests(Map<Member, MemberReport> reports, ServiceStatus status) {
        List<Defeat> defeats = vote.count(engine.worlds.checks(), reports);
        Divergence found = divergence;
        if (found == null && !defeats.isEmpty()) {
            engine.orders.stopServing();
            folder.distrust(); // Its snapshots may hold the difference.
            found = new Divergence(defeats.get(0), others);
            divergence = found;
        }
        if (found != null) {
            found.explain(defeats, status.worlds()).ifPresent(error -> {
                throw error;
            });
        }
    }

    /**
     * Aeron retries for ever if the log that it needs is pruned, or if an election has come amid a snapshot. Time counts only
     * while the service's thread is free, as a long tick or load is no reason to start again.
     */
    private void requireProgress(Map<Member, MemberReport> reports, ServiceStatus status) {
        if (status.position() != position) {
            position = status.position();
            movedAt = status.takenAt();
        }
        long stillFor = status.takenAt() - movedAt;
        long timeout = settings.leaderTimeout().toNanos();
        if (stillFor < 2 * timeout || status.role() != Role.JOINING) {
            return;
        }
        Map<Member, LogIndex> logs = others.logs();
        if (LogChoice.isBehindPruning(engine.log().orElseThrow(), logs)) {
            throw new AeronException("the others have pruned the log that this node needs");
        }
        boolean isLeftOut = reports.values().stream().anyMatch(MemberReport::leads);
        if (stillFor > TIMEOUTS_UNTIL_STUCK * timeout && (isLeftOut || status.isAmidSnapshot())) {
            throw new AeronException("this node is stuck in an election");
        }
    }

    private void announce(ServiceStatus status) {
        if (status.role() != role) {
            role = status.role();
            settings.log("role=" + role.name().toLowerCase(Locale.ROOT) + " term=" + status.term());
        }
    }
}
