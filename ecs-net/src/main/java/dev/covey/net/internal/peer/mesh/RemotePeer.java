package dev.covey.net.internal.peer.mesh;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.Text;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.peer.player.EntryRole;
import dev.covey.net.internal.peer.player.PeerSettings;
import dev.covey.net.internal.peer.player.PlayerNumbers;
import dev.covey.net.peer.PeerStats;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection, and what is known of the peer at its other end. */
public final class RemotePeer {
    private static final int MAX_UNCHECKED = 128;
    private static final int MAX_LEAD = 4 * PeerSettings.MAX_WINDOW;
    private static final double SMOOTHING = 1 / 16.0;

    public final Connection connection;
    public final boolean dialed;
    final long openedNanos;

    /** Its reports whose digests have yet to be compared, oldest first. */
    public final Queue<PeerReport> unchecked = new ArrayDeque<>();

    int player;
    boolean greeted;

    /** How this peer means to enter, on a connection that it has dialed. */
    EntryRole ownRole = EntryRole.JOINER;

    @Nullable
    PasswordCheck password;

    private boolean misbehaved;
    long heardNanos;

    @Nullable
    PeerReport report;

    /** How far this app was beyond the latest report when that arrived. */
    long lead;

    /** How many ticks this app runs ahead of the peer. Both leads hold the same latency, which cancels out. */
    private double ticksAhead;

    /** Whether it gets its state and everybody's turns from this peer. */
    boolean follows;

    /** Whether this peer gets them from it. */
    boolean isFollowed;

    private boolean hasSentDigests;

    public RemotePeer(Connection connection, boolean dialed, int player, long nowNanos) {
        this.connection = connection;
        this.dialed = dialed;
        this.player = player;
        openedNanos = nowNanos;
        heardNanos = nowNanos;
    }

    public boolean isLive() {
        return connection.closeReason() == null;
    }

    /** Returns its latest report, if that says that it plays. */
    public @Nullable PeerReport playing() {
        return report != null && report.stance().plays() ? report : null;
    }

    public boolean hasPaused() {
        return report != null && report.stance() == PeerReport.Stance.PAUSED;
    }

    void hear(PeerReport news, long localTick, long nowNanos) {
        heardNanos = nowNanos;
        if (report != null && news.serial() <= report.serial()) {
            return;
        }
        if ((report == null || news.confirmed() > report.confirmed()) && unchecked.size() < MAX_UNCHECKED) {
            unchecked.add(news);
        }
        report = news;
        lead = bounded(localTick - news.tick());
        ticksAhead += ((lead - bounded(news.lead())) / 2.0 - ticksAhead) * SMOOTHING;
    }

    /** Returns whether losing it means that the player has gone. Before its first report, a caller may hang up to be called. */
    public boolean isEstablished() {
        return report != null || (greeted && misbehaved);
    }

    public double ticksAhead() {
        return ticksAhead;
    }

    /** Allows for a tick that this app has left out, before the reports can show it. */
    public void noteSkippedTick() {
        ticksAhead--;
    }

    /** Has this peer send it everybody's confirmed turns from now on. */
    public void lead() {
        follows = true;
    }

    /** Has this peer take everybody's turns from it from now on. */
    public void follow() {
        isFollowed = true;
    }

    /** Notes that it has sent its digests, and returns false if it had before. */
    public boolean noteDigests() {
        boolean first = !hasSentDigests;
        hasSentDigests = true;
        return first;
    }

    public void send(MessageKind kind, Consumer<ByteWriter> contents) {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(kind.ordinal());
        contents.accept(out);
        connection.outgoing(kind.lane).send(out.toByteArray());
    }

    /** Reads something that the peer sent. If it makes no sense, that peer alone pays, with its connection. */
    public void guarded(Runnable reading) {
        try {
            reading.run();
        } catch (FormatException e) {
            misbehaved = true;
            connection.close("A message made no sense: "
                    + Text.printable(String.valueOf(e.getMessage()), Connection.MAX_QUOTED_CHARS));
        }
    }

    public PeerStats.Neighbor figures() {
        return new PeerStats.Neighbor(
                player,
                Duration.ofNanos(connection.roundTripNanos()),
                connection.loss(),
                connection.bytesSent(),
                connection.bytesReceived());
    }

    private static long bounded(long ticks) {
        return Math.max(-MAX_LEAD, Math.min(MAX_LEAD, ticks));
    }

    @Override
    public String toString() {
        return PlayerNumbers.nameOf(player);
    }

    public long heardNanos() {
        return heardNanos;
    }

    public @Nullable PeerReport report() {
        return report;
    }

    public int player() {
        return player;
    }

    /** Returns whether it has caught up, and waits to be admitted. */
    public boolean isReady() {
        return report != null && report.stance() == PeerReport.Stance.READY;
    }
}
