package dev.covey.net.internal.server;

import dev.covey.ecs.PluginAccess;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;

/** Splits work on all sessions into shares for the app's threads. */
final class Crew {
    static final int MAX_SHARES = 64;

    // Fewer clients than this are done sooner than another thread wakes.
    private static final int MIN_SESSIONS_PER_SHARE = 8;

    private final PluginAccess access;
    private final Sessions sessions;

    Crew(PluginAccess access, Sessions sessions) {
        this.access = access;
        this.sessions = sessions;
    }

    /** Gives a task each session, and the number of its share. One thread does all of a share. */
    void forEach(ObjIntConsumer<Session> task) {
        List<Session> all = sessions.all();
        int shares = Math.max(1, Math.min(MAX_SHARES, all.size() / MIN_SESSIONS_PER_SHARE));
        IntConsumer work = share -> {
            for (int i = all.size() * share / shares; i < all.size() * (share + 1) / shares; i++) {
                task.accept(all.get(i), share);
            }
        };
        if (shares == 1) {
            work.accept(0);
        } else {
            access.parallelFor(shares, work);
        }
    }
}
