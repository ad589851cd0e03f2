package dev.covey.net.internal.server.player;

import dev.covey.ecs.Inputs;
import dev.covey.ecs.PluginAccess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The admitted clients, by id and in the order of their ids. Their inputs and messages enter a tick in that order,
 * whichever thread has read them.
 */
public final class ClientSessions {
    // Fewer clients than this are done sooner than another thread wakes.
    private static final int MIN_SESSIONS_PER_SHARE = 8;

    private final PluginAccess access;
    private final ShareClaims claims = new ShareClaims();
    private final @Nullable ClientSession[] byId = new ClientSession[Inputs.MAX_PLAYERS];
    private final List<ClientSession> ascending = new ArrayList<>();

    public ClientSessions(PluginAccess access) {
        this.access = access;
    }

    public List<ClientSession> all() {
        return ascending;
    }

    public @Nullable ClientSession find(int id) {
        return id >= 0 && id < byId.length ? byId[id] : null;
    }

    public void add(ClientSession session) {
        byId[session.id()] = session;
        ascending.add(
                -1 - Collections.binarySearch(ascending, session, Comparator.comparingInt(ClientSession::id)), session);
    }

    public void remove(ClientSession session) {
        byId[session.id()] = null;
        ascending.remove(session);
    }

    /** Splits the sessions into shares, and runs a task for each on the app's threads. */
    public void forEachShare(Consumer<List<ClientSession>> task) {
        List<ClientSession> all = ascending;
        int count = Math.min(ShareClaims.MAX_SHARES, all.size() / MIN_SESSIONS_PER_SHARE);
        if (count <= 1) {
            task.accept(all);
        } else {
            claims.begin(count);
            access.parallelFor(count, turn -> {
                int share = claims.claim();
                task.accept(all.subList(all.size() * share / count, all.size() * (share + 1) / count));
            });
        }
    }
}
