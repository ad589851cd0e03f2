package dev.covey.net.internal.server;

import dev.covey.ecs.PluginAccess;
import java.util.List;
import java.util.function.Consumer;

/** Splits work on all sessions into shares for the app's threads. */
final class SessionShares {
    private static final int MAX_SHARES = 64;

    // Fewer clients than this are done sooner than another thread wakes.
    private static final int MIN_SESSIONS_PER_SHARE = 8;

    private final PluginAccess access;
    private final Sessions sessions;

    SessionShares(PluginAccess access, Sessions sessions) {
        this.access = access;
        this.sessions = sessions;
    }

    void forEach(Consumer<List<Session>> task) {
        List<Session> all = sessions.all();
        int count = Math.min(MAX_SHARES, all.size() / MIN_SESSIONS_PER_SHARE);
        if (count <= 1) {
            task.accept(all);
        } else {
            access.parallelFor(
                    count,
                    share -> task.accept(all.subList(all.size() * share / count, all.size() * (share + 1) / count)));
        }
    }
}
