package dev.covey.ecs.internal.storage;

import java.util.function.LongConsumer;

/** What a query needs of the index of a link type's pairs, which is in a later layer. */
public interface PairsByEnd {
    /** Passes the pairs that are stored with an entity as their source, or else as their target, in no defined order. */
    void forEachAt(long end, boolean asSource, LongConsumer action);

    /** Counts the pairs that have come, gone, or been given another end. */
    long changes();
}
