package dev.covey.net.peer;

import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.base.Text;
import dev.covey.net.internal.connection.Connection;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection, and what is known of the peer at its other end. */
final class Remote {
    private static final int MAX_UNCHECKED = 128;
    private static final int MAX_LEAD = 4 * PeerOptions.MAX_WINDOW;
    private static final double SMOOTHING = 1 / 16.0;

    final Connection connection;
    final boolean dialed;
    final long openedNanos;

    /** Its reports whose digests have yet to be compared, oldest first. */
    final Queue<Report> unchecked = new ArrayDeque<>();

    int player;
    boolean greeted;
    boolean misbehaved;
    long heardNanos;

    @Nullable
    Report report;

    /** How far this app was beyond the latest report when that arrived. */
    long lead;

    /** How many ticks this app runs ahead of the peer. Both leads hold the same latency, which cancels out. */
    double ticksAhead;

    /** Whether it gets its state and everybody's frames from this peer. */
    boolean follows;

    /** Whether this peer gets them from it. */
    boolean isFollowed;

    boolean hasSentDigests;

    Remote(Connection connection, boolean dialed, int player, long nowNanos) {
        this.connection = connection;
        this.dialed = dialed;
        this.player = player;
        openedNanos = nowNanos;
        heardNanos = nowNanos;
    }

    boolean isLive() {
        return connection.closeReason() == null;
    }

    /** Returns its latest report, if that says that it plays. */
    @Nullable
    Report playing() {
        return report != null && report.stance() == Report.Stance.PLAYING ? report : null;
    }

    void hear(Report news, long localTick, long nowNanos) {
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

    void send(MessageKind kind, Consumer<ByteWriter> contents) {
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(kind.ordinal());
        contents.accept(out);
        connection.outgoing(kind.lane).send(out.toByteArray());
    }

    /** Reads something that the peer sent. If it makes no sense, that peer alone pays, with its connection. */
    void guarded(Runnable reading) {
        try {
            reading.run();
        } catch (FormatException e) {
            misbehaved = true;
            connection.close("A message made no sense: " + Text.printable(String.valueOf(e.getMessage())));
        }
    }

    PeerStats.Neighbor figures() {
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
        return Players.nameOf(player);
    }
}
