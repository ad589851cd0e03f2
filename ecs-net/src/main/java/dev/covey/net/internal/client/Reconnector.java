package dev.covey.net.internal.client;

import dev.covey.ecs.error.Text;
import dev.covey.ecs.platform.Log;
import dev.covey.net.transfer.Redirect;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a client connected: starts a session, notices its end, and tries again after a growing pause. */
final class Reconnector {
    private static final Log LOG = Log.named("dev.covey.net");
    private static final String GOODBYE = "The client has left.";
    private static final String MOVING = "The player is moving to another server.";
    private static final long FIRST_PAUSE_NANOS = 250_000_000;
    private static final long MAX_PAUSE_NANOS = 4_000_000_000L;
    private static final long FIRST_FAILOVER_PAUSE_NANOS = 25_000_000;
    private static final long MAX_FAILOVER_PAUSE_NANOS = 500_000_000;

    private final Supplier<ServerSession> opener;
    private final boolean reconnects;
    private final ServerChoice server;
    private @Nullable ServerSession current;
    private @Nullable String lastReason;
    private boolean wanted = true;
    private boolean noticedEnd;
    private long pauseNanos;
    private long endedNanos;

    Reconnector(Supplier<ServerSession> opener, boolean reconnects, ServerChoice server) {
        this.opener = opener;
        this.reconnects = reconnects;
        this.server = server;
    }

    /** Returns the latest session, which may have ended. */
    @Nullable
    ServerSession current() {
        return current;
    }

    /** Returns whether the client is connected, or means to be. */
    boolean isWanted() {
        return wanted;
    }

    @Nullable
    String lastReason() {
        return lastReason;
    }

    /** Returns the session for this beat. */
    @Nullable
    ServerSession poll(long nowNanos) {
        noticeEnd(nowNanos);
        if (wanted && (current == null || (current.connection.isFinished() && nowNanos - endedNanos >= pauseNanos))) {
            current = opener.get();
            noticedEnd = false;
        }
        return current;
    }

    void noticeEnd(long nowNanos) {
        String reason = current == null ? null : current.connection.closeReason();
        if (current == null || reason == null || noticedEnd || (wanted && current.redirect() != null)) {
            return;
        }
        if (wanted && !reason.equals(lastReason)) {
            LOG.warning("The connection to " + Text.printable(current.connection.peer()) + " has ended. " + reason);
        }
        noticedEnd = true;
        lastReason = reason;
        endedNanos = nowNanos;
        boolean failsOver = server.failoverNanos() > 0;
        long firstPauseNanos = failsOver ? FIRST_FAILOVER_PAUSE_NANOS : FIRST_PAUSE_NANOS;
        long maxPauseNanos = failsOver ? MAX_FAILOVER_PAUSE_NANOS : MAX_PAUSE_NANOS;
        pauseNanos = current.welcome() != null
                ? firstPauseNanos
                : Math.max(firstPauseNanos, Math.min(maxPauseNanos, 2 * pauseNanos));
        wanted &= reconnects && !current.connection.isRefused();
    }

    /** Ends a session as an interruption, and dials the server that it has named. The pause grows while one sends it on to the next. */
    void follow(ServerSession session, Redirect redirect, long nowNanos) {
        session.connection.abort(MOVING);
        session.forgetRedirect();
        server.follow(redirect);
        noticedEnd = true;
        lastReason = MOVING;
        endedNanos = nowNanos;
        pauseNanos = session.welcome() != null
                ? 0
                : Math.min(MAX_FAILOVER_PAUSE_NANOS, pauseNanos + FIRST_FAILOVER_PAUSE_NANOS);
    }

    void hangUp(long nowNanos) {
        wanted = false;
        if (current != null) {
            // A refusal tells the server not to hold the player's place.
            current.connection.refuse(GOODBYE);
            current.connection.abort(GOODBYE);
            noticeEnd(nowNanos);
        }
    }

    void dialAgain() {
        if (!wanted) {
            server.follow(null); // The first server knows the way, and the last may be gone for good.
        }
        wanted = true;
        pauseNanos = 0;
    }
}
