package dev.covey.ecs.internal.transform;

import dev.covey.ecs.ChildOf;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.query.TableMatch;
import dev.covey.ecs.internal.storage.Phase;
import dev.covey.ecs.spi.QuerySpec;
import java.util.List;
import java.util.function.LongConsumer;

/** One watcher's view of the nodes on which any of some components has changed. */
final class MovedNodes {
    // One for each component, as a single filter skips unchanged rows faster than alternatives do.
    private final QueryState[] queries;

    /** Watches all that decides where a node is. */
    MovedNodes(Nodes nodes, String watcher, Phase phase) {
        this(
                nodes,
                watcher,
                phase,
                List.of(nodes.local.type().javaClass(), nodes.global.type().javaClass(), ChildOf.class));
    }

    MovedNodes(Nodes nodes, String watcher, Phase phase, List<Class<?>> components) {
        // Saves hold this name, so it cannot come from a class, which a shrinker renames.
        String stored = nodes.local.type().name();
        String name = watcher + "#" + stored.substring(stored.lastIndexOf('.') + 1);
        queries = components.stream()
                .map(type -> nodes.query(QuerySpec.ANY.filter(QuerySpec.Check.CHANGED.of(type)), name, phase))
                .toArray(QueryState[]::new);
    }

    /** Passes each entity that a query matches. */
    static void forEachMatch(QueryState query, LongConsumer action) {
        for (TableMatch match : query.matchesForLoop()) {
            int end = match.candidates();
            for (int row = match.nextPassing(0, end); row < end; row = match.nextPassing(row + 1, end)) {
                action.accept(match.entity(row));
            }
        }
    }

    /** Passes those that have changed since {@link #markSeen}, once for each component. */
    void forEach(LongConsumer action) {
        for (QueryState query : queries) {
            query.beginRun();
            forEachMatch(query, action);
        }
    }

    void markSeen() {
        for (QueryState query : queries) {
            query.passChanges();
        }
    }
}
