package dev.covey.cluster.internal.service;

import io.aeron.AeronCounters;
import io.aeron.cluster.ClusterControl;
import io.aeron.cluster.ClusterControl.ToggleState;
import io.aeron.cluster.ConsensusModule;
import io.aeron.cluster.ElectionState;
import io.aeron.cluster.service.Cluster;
import io.aeron.cluster.service.ClusterCounters;
import org.agrona.concurrent.status.AtomicCounter;
import org.agrona.concurrent.status.CountersReader;

/**
 * The consensus module's own state. The service is told of a lost lead only once it has read its log to the end, which a leader
 * that is cut off never does. Use it on the service's thread only: Aeron unmaps this memory when that ends.
 */
final class ConsensusCounters {
    private final CountersReader counters;
    private final int clusterId;
    private final int state;
    private final int role;
    private final int election;
    private final int term;
    private final int snapshots;
    private final AtomicCounter toggle;

    ConsensusCounters(Cluster cluster) {
        counters = cluster.aeron().countersReader();
        clusterId = cluster.context().clusterId();
        state = find(AeronCounters.CLUSTER_CONSENSUS_MODULE_STATE_TYPE_ID);
        role = find(AeronCounters.CLUSTER_NODE_ROLE_TYPE_ID);
        election = find(AeronCounters.CLUSTER_ELECTION_STATE_TYPE_ID);
        term = find(AeronCounters.CLUSTER_LEADERSHIP_TERM_ID_TYPE_ID);
        snapshots = find(AeronCounters.CLUSTER_SNAPSHOT_COUNTER_TYPE_ID);
        toggle = ClusterControl.findControlToggle(counters, clusterId);
    }

    Role role() {
        if (counters.getCounterValue(election) != ElectionState.CLOSED.code()) {
            return Role.JOINING;
        }
        return counters.getCounterValue(role) == Cluster.Role.LEADER.code() ? Role.LEADER : Role.FOLLOWER;
    }

    long term() {
        return counters.getCounterValue(term);
    }

    long snapshots() {
        return counters.getCounterValue(snapshots);
    }

    boolean isAmidSnapshot() {
        return counters.getCounterValue(state) == ConsensusModule.State.SNAPSHOT.code();
    }

    /** Asks this node's module, which must be leading, to put an action into the log. It is false while another is under way. */
    boolean request(ToggleState action) {
        return action.toggle(toggle);
    }

    private int find(int type) {
        return ClusterCounters.find(counters, type, clusterId);
    }
}
