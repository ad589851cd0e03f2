package dev.covey.ecs.internal.query;

import dev.covey.ecs.internal.base.Keys;
import dev.covey.ecs.internal.storage.ComponentInfo;
import dev.covey.ecs.internal.storage.Storage;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongArrayList;

/**
 * Finds the first entity with a component along a relationship. A short way is walked. The answers along a long one are remembered
 * until the world's structure changes, so that a pass over a deep tree costs in proportion to its size.
 */
final class NearestHolders {
    private static final int SHORT = 16;
    private static final long UNKNOWN = -1;

    private final Storage storage;
    private final ComponentInfo relationship;
    private final int targetArray;
    private final ComponentInfo wanted;
    private Long2LongHashMap known = new Long2LongHashMap(UNKNOWN);
    private long knownAt = -1;

    NearestHolders(Storage storage, ComponentInfo relationship, ComponentInfo wanted) {
        this.storage = storage;
        this.relationship = relationship;
        this.wanted = wanted;
        targetArray = relationship.type().entityColumn();
    }

    /** Returns the entity itself if it has the component, or else the nearest above it that does, or none. */
    long from(long entity) {
        long at = entity;
        for (int steps = 0; steps < SHORT; steps++) {
            if (endsTheSearch(at)) {
                return at;
            }
            at = above(at);
        }
        return fromFarAbove(at);
    }

    private synchronized long fromFarAbove(long entity) {
        if (knownAt != storage.epoch().countWithLinks()) {
            knownAt = storage.epoch().countWithLinks();
            known = new Long2LongHashMap(UNKNOWN);
        }
        LongArrayList path = new LongArrayList();
        long at = entity;
        while (!endsTheSearch(at) && !known.containsKey(at)) {
            // That is the answer if the way comes back here, round a loop.
            known.put(at, Keys.NONE);
            path.addLong(at);
            at = above(at);
        }
        long holder = endsTheSearch(at) ? at : known.get(at);
        for (int i = 0; i < path.size(); i++) {
            known.put(path.getLong(i), holder);
        }
        return holder;
    }

    private boolean endsTheSearch(long entity) {
        return entity == Keys.NONE || storage.has(entity, wanted);
    }

    private long above(long entity) {
        return storage.reference(entity, relationship, targetArray);
    }
}
