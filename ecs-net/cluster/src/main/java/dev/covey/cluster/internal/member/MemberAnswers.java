package dev.covey.cluster.internal.member;

import dev.covey.cluster.internal.archive.LogIndex;
import dev.covey.cluster.internal.world.Build;
import dev.covey.ecs.Snapshot;
import java.util.Optional;

/** What a node can tell the other members. It is asked on any thread, and an answer is empty if there is none just now. */
public interface MemberAnswers {
    MemberReport report();

    Build build();

    Optional<LogIndex> log();

    Optional<Snapshot> state(long check, String world);

    /** Stops the whole cluster, if this node leads it. */
    void stopCluster();
}
