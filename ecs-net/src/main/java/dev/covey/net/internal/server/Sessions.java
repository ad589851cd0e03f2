package dev.covey.net.internal.server;

import dev.covey.ecs.Inputs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The admitted clients, by id and in the order of their ids. */
final class Sessions {
    private final @Nullable Session[] byId = new Session[Inputs.MAX_PLAYERS];
    private final List<Session> ascending = new ArrayList<>();
    private final BitSet everUsed = new BitSet();

    // An id rests until a tick has heard that its client left, so that no tick sees two clients under it.
    private final BitSet resting = new BitSet();

    List<Session> all() {
        return ascending;
    }

    @Nullable
    Session find(int id) {
        return id >= 0 && id < byId.length ? byId[id] : null;
    }

    /** Returns the lowest id from {@code first} on that is free, or -1. A former client's is not while the world grants it something. */
    int freeId(int first, IntPredicate hasClaim) {
        for (int id = first; id < byId.length; id++) {
            if (byId[id] == null && !resting.get(id) && !(everUsed.get(id) && hasClaim.test(id))) {
                return id;
            }
        }
        return -1;
    }

    void add(Session session) {
        byId[session.id] = session;
        everUsed.set(session.id);
        ascending.add(-1 - Collections.binarySearch(ascending, session, Comparator.comparingInt(Session::id)), session);
    }

    /** Takes out the sessions whose connection has ended, and names them. */
    void removeEnded(Consumer<Session> action) {
        ascending.removeIf(session -> {
            boolean ended = session.connection.closeReason() != null;
            if (ended) {
                byId[session.id] = null;
                resting.set(session.id);
                action.accept(session);
            }
            return ended;
        });
    }

    /** Takes every id for a former client's, as those in a loaded world are. */
    void markAllUsed() {
        everUsed.set(0, byId.length);
    }

    void endRest() {
        resting.clear();
    }
}
