package dev.covey.net.internal.server;

import dev.covey.ecs.FixedTime;
import dev.covey.ecs.PluginAccess;
import dev.covey.ecs.RestoreReport;
import dev.covey.net.internal.protocol.Records;
import dev.covey.net.internal.schema.Schema;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.server.capture.Capture;
import dev.covey.net.internal.server.capture.CapturedEntity;
import dev.covey.net.internal.server.capture.Group;
import dev.covey.net.internal.server.encode.Codebooks;
import dev.covey.net.internal.server.encode.RevisionWriter;
import dev.covey.net.internal.server.interest.PositionIndex;
import dev.covey.net.internal.server.interest.RadiusFilter;
import dev.covey.net.internal.server.player.ClientSession;
import dev.covey.net.internal.server.player.ClientSessions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Takes each revision through the server's stages: capture, interest and encode. The work that all clients share is done
 * first, and its larger parts on all threads. Each client's own part then runs on any thread, and only reads what is shared.
 */
final class Publisher {
    // Fewer tasks than this are done sooner than another thread wakes.
    private static final int MIN_PARALLEL_TASKS = 4;

    private final PluginAccess access;
    private final List<Runnable> sharedTasks = new ArrayList<>();
    private final ClientSessions sessions;
    private final Capture capture;
    private final @Nullable PositionIndex positions;
    private final Codebooks codebooks;
    private final PredictionReporter predictions;
    private final long[] bitsByType;
    // There come to be as many as threads work at once.
    private final ArrayDeque<Worker> idleWorkers = new ArrayDeque<>();
    private final LongHashSet vanished = new LongHashSet();
    private boolean restored;
    private long revision;

    Publisher(
            PluginAccess access,
            Schema schema,
            ClientSessions sessions,
            Capture capture,
            @Nullable PositionIndex positions,
            Codebooks codebooks) {
        this.access = access;
        this.sessions = sessions;
        this.capture = capture;
        this.positions = positions;
        this.codebooks = codebooks;
        predictions = new PredictionReporter(access, schema, capture.spawners());
        bitsByType = new long[schema.states().size()];
    }

    /** Returns the number of the latest revision. Unlike the tick, it never stands still or goes back. */
    long revision() {
        return revision;
    }

    long bitsSent(StateType type) {
        return bitsByType[type.id()]
                + idleWorkers.stream()
                        .mapToLong(worker -> worker.writer.bitsSent(type))
                        .sum();
    }

    void noteRestore(RestoreReport report) {
        restored = true;
        predictions.noteRestore();
        report.vanished().forEach(entity -> vanished.add(entity.toBits()));
    }

    /** Returns whether the state has been replaced since the last revision, so that what was captured is out of date. */
    boolean isRestored() {
        return restored;
    }

    void publish(FixedTime time) {
        capture.run(++revision, vanished);
        if (restored) {
            sessions.all().forEach(session -> session.view().afterRestore(vanished));
            restored = false;
            vanished.clear();
            vanished.compact();
        }
        if (sessions.all().isEmpty()) {
            return;
        }
        predictions.report(sessions.all(), revision);
        sharedTasks.clear();
        if (positions != null) {
            sharedTasks.add(positions.rebuilder());
        }
        prepareCodebooks(time.deltaNanos());
        if (sharedTasks.size() >= MIN_PARALLEL_TASKS) {
            access.parallelFor(sharedTasks.size(), task -> sharedTasks.get(task).run());
        } else {
            sharedTasks.forEach(Runnable::run);
        }
        if (positions != null) {
            locateViewpoints(positions);
        }
        sessions.forEachShare(share -> {
            Worker worker = takeWorker();
            share.forEach(session -> worker.serve(session, time.tick()));
            giveBack(worker);
        });
        idleWorkers.forEach(worker -> codebooks.collect(worker.writer));
        codebooks.account(bitsByType);
    }

    private void locateViewpoints(PositionIndex places) {

        for (CapturedEntity viewpoint : capture.entities().viewpoints) {
            int index = Records.indexOf(viewpoint.key);
            if (!places.isSomewhere(index)) {
                continue;
            }
            ClientSession owner = viewpoint.owner() < 0 ? null : sessions.find(viewpoint.owner());
            if (owner != null) {
                owner.view().lookFrom(index);
            }
            if (places.isSharedByTeams()) {
                capture.entities().groups.teamsOf(viewpoint).forEach(team -> share(viewpoint, team));
            }
        }
    }

    // A team-mate in another room must not reveal what is at the same coordinates in this one.
    private void share(CapturedEntity viewpoint, Group team) {
        for (int member : team.members()) {
            ClientSession mate = member == viewpoint.owner() ? null : sessions.find(member);
            if (mate != null && mate.view().maySee(viewpoint)) {
                mate.view().lookFrom(Records.indexOf(viewpoint.key));
            }
        }
    }

    // A codebook learns from the first clients that it is given, so the order rotates.
    private void prepareCodebooks(long tickNanos) {
        codebooks.begin(revision);
        List<ClientSession> all = sessions.all();
        for (int i = 0; i < all.size(); i++) {
            codebooks.assign(all.get((int) ((revision + i) % all.size())).downlink(), tickNanos, revision);
        }
        codebooks.prepare(capture.entities().tracks, revision, sharedTasks);
    }

    private synchronized Worker takeWorker() {
        return idleWorkers.isEmpty() ? new Worker() : idleWorkers.pop();
    }

    private synchronized void giveBack(Worker worker) {
        idleWorkers.push(worker);
    }

    /** One thread's scratch space for the stages that run per client. */
    private final class Worker {
        final RadiusFilter radiusFilter = new RadiusFilter();
        final RevisionWriter writer = new RevisionWriter(bitsByType.length);

        void serve(ClientSession session, long tick) {
            session.downlink().applyAcknowledgements();
            session.downlink().holdBackReusedIds();
            if (positions != null) {
                radiusFilter.surveyParents(session.view(), positions, capture.entities());
            }
            session.view().update();
            if (positions != null) {
                radiusFilter.survey(session.view(), positions, capture.entities());
            }
            writer.send(session.downlink(), revision, tick);
        }
    }
}
