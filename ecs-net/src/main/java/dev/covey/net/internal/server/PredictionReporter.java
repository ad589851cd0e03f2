package dev.covey.net.internal.server;

import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.platform.Log;
import dev.covey.net.internal.protocol.PredictionReport;
import dev.covey.net.internal.protocol.SystemGraph;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.server.interest.ReplacedValues;
import dev.covey.net.internal.server.interest.SharedValues;
import dev.covey.net.internal.server.player.ClientSession;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes each revision's {@link PredictionReport} for the clients that predict. */
final class PredictionReporter {
    private static final Log LOG = Log.named("dev.covey.net");

    private final PluginAccess access;
    private final Schema schema;
    private final Set<String> spawners;
    // They are made of the server's own names, so a client cannot flood the log.
    private final Set<String> warnings = new HashSet<>();
    private final ReplacedValues replaced = new ReplacedValues();
    private @Nullable SystemGraph graph;
    private long checkedRevision;

    PredictionReporter(PluginAccess access, Schema schema, Set<String> spawners) {
        this.spawners = spawners;
        this.access = access;
        this.schema = schema;
    }

    void noteRestore() {
        graph = null;
    }

    void report(List<ClientSession> sessions, long revision) {
        for (int i = 0; i < sessions.size(); i++) {
            ClientSession session = sessions.get(i);
            SharedValues shared = session.uplink().sharedValues();
            if (shared != null) {
                Map<Integer, byte[]> values =
                        shared.read(graph(revision), replaced, spawners, session.view(), revision, this::warn);
                session.downlink().report(session.uplink().inputs.report(values, shared.withholds()));
            }
        }
    }

    private SystemGraph graph(long revision) {
        if (graph == null || (revision != checkedRevision && graph.isOutdated())) {
            graph = new SystemGraph(schema, access);
            replaced.update(access, graph.values());
        }
        checkedRevision = revision;
        return graph;
    }

    private void warn(String warning) {
        if (warnings.add(warning)) {
            LOG.warning(warning);
        }
    }
}
