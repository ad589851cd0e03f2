package dev.covey.cluster.internal.service;

import dev.covey.cluster.internal.world.HostedWorld;
import dev.covey.cluster.internal.world.HostedWorlds;
import io.aeron.cluster.ClusterControl.ToggleState;
import java.time.Duration;

/**
 * What a leader does in one session. It puts its build in force and opens the new worlds, if that is needed. Then its worlds
 * propose their ticks, and it adds the checks and asks for the snapshots.
 */
final class Leadership implements AutoCloseable {
    private static final long CHECK_NANOS = Duration.ofSeconds(1).toNanos();

    private final long term;
    private final LogSession log;
    private final HostedWorlds worlds;
    private final ConsensusCounters consensus;
    private final Orders orders;
    private boolean hasProposedBuild;
    private boolean hasProposedWorlds;
    private boolean isStopping;
    private long checkedAt = System.nanoTime() - CHECK_NANOS;

    Leadership(LogSession log, HostedWorlds worlds, ConsensusCounters consensus, Orders orders) {
        this.term = consensus.term();
        this.log = log;
        this.worlds = worlds;
        this.consensus = consensus;
        this.orders = orders;
    }

    long term() {
        return term;
    }

    void onApplied(long session) {
        log.onApplied(session);
    }

    /** Returns how many messages went into the log. */
    int work(long now, boolean isSnapshotDue) {
        if (!log.poll()) {
            return 0;
        }
        if (!worlds.isInForce()) {
            proposeBuild();
        } else if (!worlds.areOpen()) {
            proposeWorlds();
        } else if (isStopping || orders.stopsCluster(now)) {
            isStopping = true;
            worlds.follow();
            consensus.request(ToggleState.SHUTDOWN);
        } else {
            serve(now, isSnapshotDue);
        }
        return log.flush();
    }

    @Override
    public void close() {
        worlds.follow();
        log.close();
    }

    private void proposeBuild() {
        if (!hasProposedBuild && orders.buildHasMajority()) {
            hasProposedBuild = true;
            log.add(LogMessages.build(worlds.build().id()));
        }
    }

    private void proposeWorlds() {
        if (!hasProposedWorlds) {
            hasProposedWorlds = true;
            worlds.all().stream()
                    .filter(world -> !world.isOpen())
                    .forEach(world ->
                            LogMessages.open(world.name(), world.save()).forEach(log::add));
        }
    }

    private void serve(long now, boolean isSnapshotDue) {
        if (orders.mayServe()) {
            for (HostedWorld world : worlds.all()) {
                world.lead(entry -> log.add(LogMessages.entry(world.name(), entry)));
            }
        } else {
            worlds.follow();
        }
        // A check also keeps the session alive while the worlds are silent.
        if (now - checkedAt >= CHECK_NANOS) {
            checkedAt = now;
            log.add(LogMessages.check());
        }
        if (isSnapshotDue) {
            consensus.request(ToggleState.SNAPSHOT);
        }
    }
}
