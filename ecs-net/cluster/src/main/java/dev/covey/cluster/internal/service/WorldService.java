package dev.covey.cluster.internal.service;

import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.cluster.internal.world.HostedWorlds;
import dev.covey.ecs.codec.ByteReader;
import io.aeron.ExclusivePublication;
import io.aeron.Image;
import io.aeron.cluster.codecs.CloseReason;
import io.aeron.cluster.service.ClientSession;
import io.aeron.cluster.service.Cluster;
import io.aeron.cluster.service.ClusteredService;
import io.aeron.exceptions.AeronException;
import io.aeron.logbuffer.Header;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.AgentTerminationException;
import org.jspecify.annotations.Nullable;

/**
 * Runs the worlds on the thread that reads the log. Aeron would skip a message whose handler throws, and go on with a state that
 * no other node has. So after any fault this applies nothing more, takes no snapshot, and ends its thread.
 */
public final class WorldService implements ClusteredService {
    private static final long LEADER_FRAME_NANOS = Duration.ofMillis(1).toNanos();
    private static final long FOLLOWER_FRAME_NANOS = Duration.ofMillis(10).toNanos();
    private static final long STATUS_NANOS = Duration.ofMillis(20).toNanos();

    private final NodeSettings settings;
    private final HostedWorlds worlds;
    private final Orders orders;
    private final LogMessages messages;
    private final CommitClock clock = new CommitClock();
    private @Nullable Cluster cluster;
    private @Nullable ConsensusCounters consensus;
    private @Nullable Leadership leadership;
    private long lastFrame;
    // By the log's own time in milliseconds, so that restarts do not put the next one off. It is 0 until that is known.
    private long lastSnapshot;
    private volatile ServiceStatus status = ServiceStatus.starting();
    private volatile @Nullable Throwable fault;

    public WorldService(NodeSettings settings, HostedWorlds worlds, Orders orders) {
        this.settings = settings;
        this.worlds = worlds;
        this.orders = orders;
        messages = new LogMessages(worlds);
    }

    public ServiceStatus status() {
        return status;
    }

    /** Returns what the worlds threw, which starting Aeron again would not mend. */
    public Optional<Throwable> fault() {
        return Optional.ofNullable(fault);
    }

    @Override
    public void onStart(Cluster cluster, @Nullable Image snapshot) {
        this.cluster = cluster;
        consensus = new ConsensusCounters(cluster);
        worlds.adopt();
        if (snapshot != null) {
            ByteReader state = SnapshotStream.read(snapshot, cluster.idleStrategy());
            guarded(() -> worlds.load(state));
        }
        lastFrame = System.nanoTime();
        lastSnapshot = cluster.time();
    }

    @Override
    public void onSessionMessage(
            @Nullable ClientSession session, long time, DirectBuffer buffer, int offset, int length, Header header) {
        if (leadership != null && session != null) {
            leadership.onApplied(session.id());
        }
        if (lastSnapshot == 0) {
            lastSnapshot = time;
        }
        byte[] message = new byte[length];
        buffer.getBytes(offset, message);
        guarded(() -> messages.apply(message, header.position()));
    }

    @Override
    public void onTakeSnapshot(ExclusivePublication out) {
        requireSound();
        Cluster own = Objects.requireNonNull(cluster);
        lastSnapshot = 0; // The interval starts with the next message, however long this takes.
        long start = System.nanoTime();
        byte[] state = worlds.snapshot();
        settings.log(
                "Writing a snapshot: bytes=" + state.length + " save_micros=" + (System.nanoTime() - start) / 1000);
        SnapshotStream.write(state, out, own.idleStrategy());
    }

    @Override
    public int doBackgroundWork(long unused) {
        requireSound();
        ConsensusCounters counters = Objects.requireNonNull(consensus);
        long now = System.nanoTime();
        Role role = counters.role();
        if (leadership != null && (role != Role.LEADER || leadership.term() != counters.term())) {
            resign();
        }
        if (now - lastFrame >= (role == Role.LEADER ? LEADER_FRAME_NANOS : FOLLOWER_FRAME_NANOS)) {
            guarded(() -> worlds.update(now - lastFrame));
            lastFrame = now;
        }
        int proposed = role == Role.LEADER ? lead(counters, now) : 0;
        if (role != status.role() || now - status.takenAt() >= STATUS_NANOS) {
            status = new ServiceStatus(
                    role,
                    counters.term(),
                    Objects.requireNonNull(cluster).logPosition(),
                    counters.snapshots(),
                    counters.isAmidSnapshot(),
                    clock.commits(),
                    clock.totalNanos(),
                    worlds.status(),
                    now);
        }
        return proposed;
    }

    @Override
    public void onTerminate(Cluster ending) {
        resign(); // Clients then try the next address, where closing the app would tell them that the game is over.
    }

    @Override
    public void onRoleChange(Cluster.Role role) {
        // The counters know sooner.
    }

    @Override
    public void onSessionOpen(ClientSession session, long time) {
        // Only leaders open sessions, and a world's entries say which leader they are from.
    }

    @Override
    public void onSessionClose(ClientSession session, long time, CloseReason reason) {
        // Nothing is kept for a session.
    }

    @Override
    public void onTimerEvent(long id, long time) {
        // No timer is set.
    }

    private int lead(ConsensusCounters counters, long now) {
        Cluster own = Objects.requireNonNull(cluster);
        try {
            if (leadership == null) {
                LogSession log = new LogSession(
                        own.aeron(), settings.secret(), own.context().errorHandler(), clock);
                leadership = new Leadership(log, worlds, counters, orders);
            }
            return leadership.work(now, isSnapshotDue(own));
        } catch (AeronException lost) {
            own.context().errorHandler().onError(lost);
            resign();
            return 0;
        } catch (RuntimeException | Error e) {
            throw fail(e);
        }
    }

    private boolean isSnapshotDue(Cluster own) {
        // The next leader's clock may be behind.
        return lastSnapshot != 0
                && Math.abs(own.time() - lastSnapshot)
                        >= settings.snapshotInterval().toMillis();
    }

    private void resign() {
        Leadership ending = leadership;
        leadership = null;
        if (ending != null) {
            ending.close();
        }
    }

    private void guarded(Runnable work) {
        requireSound();
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            throw fail(e);
        }
    }

    private AgentTerminationException fail(Throwable cause) {
        fault = cause;
        return new AgentTerminationException();
    }

    private void requireSound() {
        if (fault != null) {
            throw new AgentTerminationException();
        }
    }
}
