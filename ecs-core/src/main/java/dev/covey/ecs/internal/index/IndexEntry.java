package dev.covey.ecs.internal.index;

import org.jspecify.annotations.Nullable;

/**
 * An entity with the value under which it is filed. It is a copy, so that readers of an index never touch a column.
 *
 * @param id the entity's encoded key
 * @param code a value that is held in a primitive array, as a number with the same order; otherwise 0
 * @param object any other value
 */
record IndexEntry(long id, long code, @Nullable Object object) {
    /** Returns a group with this entry added. All of a group have one value, so it is sorted by id alone. */
    EntryTree joining(EntryTree group) {
        return group.with(id, null, id);
    }

    EntryTree leaving(EntryTree group) {
        return group.size() == 1 ? EntryTree.EMPTY : group.without(id, null, id);
    }
}
