package dev.covey.ecs.internal.transform;

import dev.covey.ecs.internal.base.Realm;
import dev.covey.ecs.internal.storage.Location;
import java.util.BitSet;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;

/**
 * Lists some nodes and all that follow them, each once and after its parent, in a time that depends only on their number.
 *
 * <p>Each node that is added starts a <i>run</i>: its subtree breadth first, less the parts that earlier runs hold. A node that
 * starts a run is below none of the earlier runs, or they would hold it. So taking the runs from last to first puts parents
 * before children, and nobody has to climb to a root to find that out.
 */
final class SubtreeOrder {
    private final Nodes nodes;
    private final boolean transientToo;
    private final BitSet[] listed =
            Stream.of(Realm.values()).map(realm -> new BitSet()).toArray(BitSet[]::new);
    private final LongArrayList entities = new LongArrayList();
    private final IntArrayList runStarts = new IntArrayList();
    private final LongConsumer listIfFollowing = this::listIfFollowing;

    SubtreeOrder(Nodes nodes, boolean transientToo) {
        this.nodes = nodes;
        this.transientToo = transientToo;
        nodes.storage.onCompact(() -> {
            entities.trimToSize();
            runStarts.trimToSize();
        });
    }

    /** Adds a live entity with its subtree. */
    void add(long top) {
        int start = entities.size();
        if (list(top)) {
            runStarts.addInt(start);
            for (int next = start; next < entities.size(); next++) {
                nodes.parents.forEachSource(entities.getLong(next), transientToo, listIfFollowing);
            }
        }
    }

    /** Passes all that were added, parents first, and forgets them. */
    void drain(LongConsumer action) {
        try {
            int end = entities.size();
            for (int run = runStarts.size() - 1; run >= 0; run--) {
                int start = runStarts.getInt(run);
                for (int i = start; i < end; i++) {
                    action.accept(entities.getLong(i));
                }
                end = start;
            }
        } finally {
            entities.clear();
            runStarts.clear();
            for (BitSet slots : listed) {
                slots.clear();
            }
        }
    }

    private void listIfFollowing(long child) {
        long location = nodes.storage.locate(child);
        if (location != Location.NOWHERE && nodes.follows(nodes.storage.tableAt(location))) {
            list(child);
        }
    }

    private boolean list(long entity) {
        BitSet slots = listed[Realm.of(entity).ordinal()];
        if (slots.get(Realm.slot(entity))) {
            return false;
        }
        slots.set(Realm.slot(entity));
        entities.addLong(entity);
        return true;
    }
}
