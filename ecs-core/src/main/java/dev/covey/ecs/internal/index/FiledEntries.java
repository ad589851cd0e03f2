package dev.covey.ecs.internal.index;

import dev.covey.ecs.internal.base.Growth;
import dev.covey.ecs.internal.base.Keys;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The entry of each entity slot of one realm. It keeps no entry objects, so a lookup misses the cache once and a write stores no pointer. */
final class FiledEntries {
    // For each slot, the id and then the code. The id is flipped, so that a new array's zeros mean none.
    private long[] words = {};
    private @Nullable Object[] objects = {};

    int slots() {
        return words.length / 2;
    }

    @Nullable
    IndexEntry get(int slot) {
        if (slot >= slots() || words[2 * slot] == 0) {
            return null;
        }
        return new IndexEntry(
                words[2 * slot] ^ Keys.NONE, words[2 * slot + 1], slot < objects.length ? objects[slot] : null);
    }

    void put(int slot, IndexEntry entry) {
        if (slot >= slots()) {
            words = Arrays.copyOf(words, 2 * Growth.capacity(slots(), slot + 1));
        }
        words[2 * slot] = entry.id() ^ Keys.NONE;
        words[2 * slot + 1] = entry.code();
        if (entry.object() != null) {
            if (slot >= objects.length) {
                objects = Arrays.copyOf(objects, slots());
            }
            objects[slot] = entry.object();
        }
    }

    void remove(int slot) {
        words[2 * slot] = 0;
        if (slot < objects.length) {
            objects[slot] = null;
        }
    }
}
